"""Predictions and a spec to figures and codes. Nothing here knows words, files or colours."""
