"""Parts of the data that do worse than they should. docs/segments.md gives the method in words.

A `Trial` is a question on the mean of a value per row. `tables` adds that value up, `means` and `dependence` give each
segment's margin, `trials` and `gating` find the places that fail, `search` proposes places under `segments: auto`, and
`narrowest` keeps the causes. `weakness`, `shortfalls` and `baseline` ask the questions.
"""

from regreport.analysis.segments.columns import MIN_SEGMENT_ROWS, Segmentation, Segments

__all__ = ["MIN_SEGMENT_ROWS", "Segmentation", "Segments"]
