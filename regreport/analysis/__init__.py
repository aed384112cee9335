"""From a Dataset to the Figures of one target. evaluation.py tells the whole story."""
