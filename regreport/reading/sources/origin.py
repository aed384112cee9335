"""A data file's bytes, whether on disk, gzipped, piped in or in a file object, and its text in batches of lines."""

import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from regreport.decoding import encoding_of, is_wide
from regreport.engine.local import Local
from regreport.engine.source import BATCH_ROWS
from regreport.errors import InputError
from regreport.reading.table import HEAD_ROWS, Chunk

BLOCK_BYTES = 1 << 19
_CHUNK_BYTES = 12 << 20  # a batch of long lines has fewer rows
_LONGEST_CELL = 10_000  # lines; a quotation mark that stays open for longer is a stray one, as in 5" nails


@contextmanager
def readable(name: object) -> Iterator[None]:
    try:
        yield
    except (OSError, pa.ArrowException) as error:
        raise InputError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}.") from None
    except UnicodeError:
        raise InputError(
            f"{name} is not text in one encoding throughout. Name its encoding in the spec as input.encoding."
        ) from None


class Lines(NamedTuple):
    """Whole lines of UTF-8, and their numbers in the file."""

    text: bytes
    numbers: range


@dataclass(frozen=True, eq=False)
class Origin:
    name: str
    content: Path | bytes
    named_encoding: str | None = None

    @classmethod
    def of(cls, data: Any, name: str, encoding: str | None) -> "Origin":
        """Of a path, of "-" for standard input, or of a file object, which goes by `name` if it has none."""
        if isinstance(data, str | os.PathLike):
            path = Path(data)
            if str(path) == "-":
                return cls("standard input", sys.stdin.buffer.read(), encoding)
            return cls(str(path), path if path.is_file() else path.read_bytes(), encoding)
        content = data.read()
        if isinstance(own := getattr(data, "name", None), str):
            name = own or name
        if isinstance(content, str):
            return cls(name, content.encode(errors="replace"))
        if not isinstance(content, bytes):
            raise InputError(f"{name} must be a file or a frame, not {type(data).__name__}.")
        return cls(name, content, encoding)

    def open(self) -> pa.NativeFile:
        raw = pa.BufferReader(self.content) if isinstance(self.content, bytes) else pa.OSFile(bytes(self.content))
        is_gzipped = raw.read(2) == b"\x1f\x8b"
        raw.seek(0)
        return pa.CompressedInputStream(raw, "gzip") if is_gzipped else raw

    def start(self, size: int | None = None) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    @cached_property
    def _known_encoding(self) -> str | None:
        """The named one, or UTF-16 or UTF-32, which the start shows."""
        start = self.start(2000)
        return self.named_encoding or (encoding_of(start, self.name) if is_wide(start) else None)

    @cached_property
    def _other_encoding(self) -> str:
        """Plain ASCII tells nothing, so the detector's sample starts where that ends, however far down."""
        blocks = dropwhile(bytes.isascii, self._blocks(BLOCK_BYTES))
        return encoding_of(b"".join(islice(blocks, 2)), self.name)

    def _blocks(self, size: int) -> Iterator[bytes]:
        """Each ends at a line end outside quotes. They are in UTF-8 if the encoding is known, and else as they come."""
        with readable(self.name), self.open() as raw:
            stream = io.BufferedReader(pa.transcoding_input_stream(raw, self._known_encoding or "utf-8", "utf-8"))
            while block := stream.read(size):
                lines = [block, stream.readline()]
                quotes = np.count_nonzero(np.frombuffer(block, np.uint8) == ord('"')) if b'"' in block else 0
                quotes += lines[-1].count(b'"')
                while quotes % 2 and lines[-1] and len(lines) < _LONGEST_CELL:
                    lines.append(stream.readline())
                    quotes += lines[-1].count(b'"')
                yield b"".join(lines)

    def text(self, size: int) -> Iterator[bytes]:
        """Blocks of whole rows in UTF-8."""
        with readable(self.name):
            for block in self._blocks(size):
                is_utf8 = self._known_encoding or block.isascii() or self._other_encoding == "utf-8"
                yield block if is_utf8 else block.decode(self._other_encoding).encode()

    @cached_property
    def top(self) -> list[bytes]:
        """The first lines."""
        blocks = islice(self.text(BLOCK_BYTES), 2 * _CHUNK_BYTES // BLOCK_BYTES)
        return list(islice((line for block in blocks for line in block.splitlines(True)), 2 * HEAD_ROWS))

    def scan(self, read: Callable[[Sequence[str], Lines], Chunk], skipped: int, wanted: Sequence[str]) -> Local[Chunk]:
        """The `wanted` columns, as they are `read` from each batch of lines."""
        return Local(lambda: (partial(read, wanted, part) for part in self.chunks(skipped)))

    def chunks(self, skipped: int = 0) -> Iterator[Lines]:
        """The text after the `skipped` lines in batches of whole rows."""
        above = sum(map(len, self.top[:skipped]))
        size = min(int(0.9 * BATCH_ROWS * np.mean([*map(len, self.top)])), _CHUNK_BYTES)
        first = skipped + 1
        for text in self.text(above + size):
            text = text[above:]
            above = 0
            numbers = range(first, first + _count_lines(text))
            first = numbers.stop
            yield Lines(text, numbers)


def _count_lines(text: bytes) -> int:
    letters = np.frombuffer(text, np.uint8)
    feeds = letters == ord("\n")
    lone_returns = np.count_nonzero((letters[:-1] == ord("\r")) > feeds[1:]) if b"\r" in text else 0
    return int(np.count_nonzero(feeds[:-1]) + lone_returns + bool(text))
