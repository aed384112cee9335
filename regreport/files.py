"""Reading a user's small files, and writing outputs so that no half-written file is ever left."""

import logging
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from regreport.errors import InputError, SystemFailure, listed

log = logging.getLogger(__name__)

PathLike = str | os.PathLike[str]

FORMATS = (".json", ".html", ".md", ".pdf", ".eml")


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the {what} {path}: {getattr(error, 'strerror', error)}.") from None
    if len(content) > limit:
        raise InputError(f"{path} is too large: the limit for a {what} is {limit:,} bytes.")
    return content


def check_outputs(names: Iterable[PathLike], inputs: Sequence[Path], formats: Sequence[str] = FORMATS) -> list[Path]:
    paths = [Path(name) for name in names]
    if not paths:
        raise InputError("Name at least one file to write.")
    for path in paths:
        if path.suffix.lower() not in formats:
            raise InputError(f"Cannot tell which format {path} should have. End its name with {listed(formats)}.")
        refuse_overwrite(path, inputs)
    return paths


def write_outputs(paths: Iterable[Path], content: Callable[[str], bytes]) -> None:
    """`content` gives the bytes for an extension. A format that this machine cannot make does not stop the others."""
    failures = []
    for path in paths:
        try:
            write_atomically(path, content(path.suffix.lower()))
        except SystemFailure as failure:
            failures.append(str(failure))
        else:
            log.info("Wrote %s", path)
    if failures:
        raise SystemFailure("\n".join(dict.fromkeys(failures)))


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
