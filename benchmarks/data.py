"""Seeded files of predictions for the speed benchmark, made in batches and kept for the next run."""

from datetime import timedelta

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
import yaml

from regreport import evaluate
from regreport.archive import database

BATCH = 1_000_000


def batch(start, count, total, regions, rivals, unused):
    rng = np.random.default_rng(start)
    number = np.arange(start, start + count)
    region = rng.integers(regions, size=count)
    predicted = rng.lognormal(4.5, 0.5, count)
    actual = predicted * (1 + rng.normal(0, 0.1, count) * np.where(region == 0, 2, 1))
    columns = {
        "id": number,
        "date": np.datetime64("2024-01-01") + number * 730 // total,
        "region": pa.array([f"region {code}" for code in range(regions)]).take(region),
        "channel": pa.array(["shop", "web", "phone"]).take(rng.integers(3, size=count)),
        "actual": actual.round(2),
        "predicted": predicted.round(2),
    }
    columns |= {f"rival_{n}": (predicted * rng.normal(1, 0.05, count)).round(2) for n in range(rivals)}
    return pa.table(columns | {f"unused_{n}": rng.normal(size=count).round(2) for n in range(unused)})


def make(folder, rows, extension="csv", regions=12, rivals=0, unused=0):
    """The data file and its spec, which turns the whole analysis on."""
    path = folder / f"{rows}-{regions}-{rivals}-{unused}.{extension}"
    if not path.exists():
        partial = path.with_suffix(".part")
        schema = batch(0, 1, rows, regions, rivals, unused).schema
        if extension == "csv":
            writer = pyarrow.csv.CSVWriter(
                partial, schema, write_options=pyarrow.csv.WriteOptions(quoting_style="none")
            )
        else:
            writer = pyarrow.parquet.ParquetWriter(partial, schema)
        with writer:
            for start in range(0, rows, BATCH):
                writer.write_table(batch(start, min(BATCH, rows - start), rows, regions, rivals, unused))
        partial.rename(path)
    spec = {
        "cost": {"over": 1, "under": 3, "currency": "USD", "volume": 1_000_000},
        "acceptable_error": {"absolute": 10, "relative": "20%"},
        "columns": {
            "actual": "actual",
            "predicted": ["predicted", *(f"rival_{n}" for n in range(rivals))],
            "id": "id",
            "time": "date",
            "segments": ["region", "channel"],
        },
    }
    path.with_suffix(".yaml").write_text(yaml.safe_dump(spec))
    return path, path.with_suffix(".yaml")


def make_archive(folder, count):
    """Copies of one real record, each under its own id, written in one transaction."""
    path = folder / f"archive-{count}.db"
    if not path.exists():
        result = evaluate(*make(folder, 1000))
        record, line = result.record, result.outputs().doc.summary.headline
        with database.transaction(path, write=True) as open_archive:
            for number in range(count):
                id, created = f"{number:016x}", (record.created - timedelta(hours=number)).isoformat()
                figures = record.verdict.status, record.headline.metric, record.headline.value, line
                database.insert_line(open_archive, (id, created, f"model {number % 50}", "1.0", *figures))
                database.append_file(
                    open_archive, id, "json", result.to_json().replace(record.id.encode(), id.encode())
                )
    return path
