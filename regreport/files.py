"""Reading a user's small files, and writing outputs so that no half-written file is ever left."""

import os
from collections.abc import Iterable
from pathlib import Path

from regreport.errors import InputError, SystemFailure

PathLike = str | os.PathLike[str]


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the {what} {path}: {getattr(error, 'strerror', error)}.") from None
    if len(content) > limit:
        raise InputError(f"{path} is too large: the limit for a {what} is {limit:,} bytes.")
    return content


def refuse_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    for source in inputs:
        if output.resolve() == source.resolve() or (output.exists() and source.exists() and output.samefile(source)):
            raise InputError(f"{output} is one of the inputs and would be overwritten. Choose another output name.")


def write_atomically(path: Path, content: bytes) -> None:
    """Write beside the target, then rename: readers see the old file or the new one, whatever happens."""
    target = path.resolve()
    partial = target.with_name(f".regreport-{os.urandom(6).hex()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("xb") as file:
                if target.exists():
                    partial.chmod(target.stat().st_mode)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise SystemFailure(f"Cannot write {path}: {error.strerror}.") from None
