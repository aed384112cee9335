"""What commands say: results on standard output; progress, notes and warnings on standard error."""

import io
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_SLOW = 2.0  # seconds before a terminal shows progress


class _Messages(logging.Handler):
    """Debug entries name the stage that is running."""

    def __init__(self) -> None:
        super().__init__()
        self.stage = "Starting"
        self.status: Any = None

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno > logging.DEBUG:
            print("Warning: " * (record.levelno >= logging.WARNING) + record.getMessage(), file=sys.stderr)
            return
        self.stage = record.getMessage()
        if self.status:
            self.status.update(f"{self.stage}…")

    def show_progress(self) -> None:
        from rich.console import Console

        self.status = Console(stderr=True).status(f"{self.stage}…")
        self.status.start()


@contextmanager
def messages() -> Iterator[None]:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    logger, handler = logging.getLogger("regreport"), _Messages()
    logger.setLevel(logging.DEBUG)
    logger.addHandler(handler)
    logging.getLogger("pypdf").setLevel(logging.ERROR)  # a damaged PDF gets one message, ours
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)


@contextmanager
def progress() -> Iterator[None]:
    """A spinner with the current stage, in a terminal and once the run has proved long."""
    handler = next((each for each in logging.getLogger("regreport").handlers if isinstance(each, _Messages)), None)
    if handler is None or not sys.stderr.isatty():
        yield
        return
    timer = threading.Timer(_SLOW, handler.show_progress)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if handler.status:
            handler.status.stop()
            handler.status = None
