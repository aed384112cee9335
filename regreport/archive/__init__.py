"""Evaluations kept in one SQLite file."""

from regreport.archive.archive import Archive

__all__ = ["Archive"]
