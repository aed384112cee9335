"""Parts of the data that do worse than they should. docs/segments.md gives the method in words."""

from regreport.analysis.segments.columns import MIN_SEGMENT_ROWS, Segmentation, Segments

__all__ = ["MIN_SEGMENT_ROWS", "Segmentation", "Segments"]
