"""The same five bare metrics in one DuckDB query: about the least that reading the file can cost."""

import sys
from pathlib import Path

import duckdb

QUERY = """
SELECT region, avg(abs(error)), sqrt(avg(error * error)), avg(abs(error / actual)),
       avg(abs(error) / (abs(actual) + abs(predicted))), avg(error)
FROM (SELECT *, predicted - actual AS error FROM read_csv(?)) GROUP BY region
"""
rows = duckdb.execute(QUERY, [sys.argv[1]]).fetchall()
lines = ("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
Path(sys.argv[2]).write_text(f"<table>{''.join(lines)}</table>", "utf-8")
