"""The record: every figure, finding and decision of one evaluation, and nothing that grows with the rows.

Pages, mail and the archive read nothing else. docs/record.md describes the keys.
"""
