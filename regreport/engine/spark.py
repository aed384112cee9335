"""The engine for Spark. It makes DataFrame calls only, since Spark Connect and serverless compute have no RDDs."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

import pyarrow as pa

from regreport.engine.cluster import Cluster, Packet, Step, unpack
from regreport.engine.local import Local
from regreport.engine.source import BATCH_ROWS, B, Part, Source

_PACKETS = "number long, content binary"
_MERGERS = 16  # at most this many totals of a scan reach the driver


class SparkFrame:
    def __init__(self, frame: Any) -> None:
        if hasattr(type(frame), "to_spark"):  # pandas API on Spark
            frame = frame.spark.frame(frame.index.names if all(frame.index.names) else None)
        self.header: list[str] = frame.columns
        self.frame = frame.toDF(*(f"c{place}" for place in range(len(self.header))))  # names may hold dots, or repeat

    def head(self, rows: int) -> pa.Table:
        first = self.frame.coalesce(1).limit(rows)
        packets = Spark(first, lambda batches: (pa.Table.from_batches([each]) for each in batches))._packets()
        tables = list(unpack(packets.collect()))
        return pa.concat_tables(tables).rename_columns(self.header) if tables else _empty(self.header)

    def parts(self, columns: Mapping[str, int]) -> Source[Part]:
        if self.frame.isEmpty():  # Spark would run no task
            return Local.of([Part((0, 0), _empty(list(columns)))])
        chosen = [f"c{place} as chosen{number}" for number, place in enumerate(columns.values())]
        return Spark(self.frame.selectExpr("monotonically_increasing_id()", *chosen), partial(_cut, list(columns)))


def _empty(names: list[str]) -> pa.Table:
    return pa.table([pa.nulls(0)] * len(names), names)


def _cut(names: list[str], batches: Iterable[pa.RecordBatch]) -> Iterator[Part]:
    """Joins Spark's small batches. The first column is the partition times 2³³, plus the row's position in it."""

    def part(rows: pa.Table) -> Part:
        return Part(divmod(rows[0][0].as_py(), 1 << 33), rows.remove_column(0).rename_columns(names).combine_chunks())

    waiting: list[pa.RecordBatch] = []
    for batch in batches:
        rows = pa.Table.from_batches([*waiting, batch])
        while len(rows) >= BATCH_ROWS:
            yield part(rows.slice(0, BATCH_ROWS))
            rows = rows.slice(BATCH_ROWS)
        waiting = [each for each in rows.to_batches() if len(each)]
    if waiting:
        yield part(pa.Table.from_batches(waiting))


class Spark(Cluster[B]):
    def _apply(self, data: Any, step: Step) -> Any:
        """Spark broadcasts a large step by itself."""
        holds_packets = data.columns == ["number", "content"]

        def task(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
            packets = (
                (number.as_py(), content.as_py())
                for batch in batches
                for number, content in zip(*batch.columns, strict=True)
            )
            for number, content in step(packets if holds_packets else batches):
                yield pa.RecordBatch.from_pydict({"number": [number], "content": [content]})

        return data.mapInArrow(task, _PACKETS)

    def _collect(self, packets: Any, merge: Step) -> Iterable[Packet]:
        dealt = packets.selectExpr(f"spark_partition_id() % {_MERGERS} as number", "content")
        return self._apply(dealt.repartition("number"), merge).collect()

    def _shuffle(self, packets: Any) -> Any:
        return packets.repartition("number").sortWithinPartitions("number")

    def _store(self, packets: Any) -> Any:
        try:
            return packets.localCheckpoint()
        except Exception:  # where it is forbidden, each scan shuffles again; any other error comes back in the scan
            return packets

    def _send(self, packets: list[Packet]) -> Any:
        return self.data.sparkSession.createDataFrame(packets, _PACKETS)

    def _concat(self, packets: Any, others: Any) -> Any:
        return packets.union(others)
