"""Adds up what is asked of the batches: in this process, on Dask or on Spark. It knows no metric."""
