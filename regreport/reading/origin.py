"""A data file's bytes, whether on disk, gzipped or piped in."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from regreport.decoding import encoding_of
from regreport.errors import InputError

_SAMPLE = 4 << 20
_SMALL = 20 << 20


@dataclass(frozen=True)
class Origin:
    name: str
    content: Path | bytes
    gzipped: bool = False

    @classmethod
    def of(cls, path: Path) -> "Origin":
        if str(path) == "-":
            origin = cls("standard input", sys.stdin.buffer.read())
        else:
            origin = cls(str(path), path if path.is_file() else path.read_bytes())
        return cls(origin.name, origin.content, origin.start(2) == b"\x1f\x8b")

    def open(self) -> pa.NativeFile:
        raw = pa.BufferReader(self.content) if isinstance(self.content, bytes) else pa.OSFile(bytes(self.content))
        return pa.CompressedInputStream(raw, "gzip") if self.gzipped else raw

    def start(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    @property
    def small(self) -> bool:
        size = len(self.content) if isinstance(self.content, bytes) else self.content.stat().st_size
        return size * (5 if self.gzipped else 1) <= _SMALL

    def encoding(self) -> str:
        sample = self.start(_SAMPLE)
        end = len(sample)
        while len(sample) == _SAMPLE and end > 2 and sample[end - 1] >= 0x40:  # do not cut a character in two
            end -= 2
        return encoding_of(sample[:end], self.name)

    @contextmanager
    def lines(self, encoding: str) -> Iterator[Iterator[str]]:
        with io.TextIOWrapper(self.open(), encoding, newline="") as text:
            try:
                yield (line.lstrip("\ufeff") for line in text)
            except UnicodeError:
                raise InputError(
                    f"{self.name} is not {encoding} text throughout. Name its encoding in the spec as input.encoding."
                ) from None
