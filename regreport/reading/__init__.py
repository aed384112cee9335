"""Files and frames, as people really have them, to Predictions."""
