"""Filled values judged against the truth, by experiment, or through a classifier."""
