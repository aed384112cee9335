"""Bytes to text."""

import logging
import re
from contextlib import suppress

from regreport.errors import InputError, quoted

log = logging.getLogger(__name__)

ENCODINGS = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030", "cp932", "big5", "cp949", "cp1250",
             "cp1251", "cp1253", "cp1254"]  # fmt: skip
_WESTERN, _HEAD_START = 1.7, 0.005  # Windows-1252 is the commonest, and a lone £ gives the detector nothing to go by
_LEAD, _LEAST = 1.3, 0.002  # the confidence that the best reading needs: over the next, and by itself


def is_wide(content: bytes) -> bool:
    """In UTF-16 or UTF-32, unlike text with a stray NUL or padded with them."""
    return content[:2] in (b"\xff\xfe", b"\xfe\xff") or content[:2000].rstrip(b"\0").count(0) > len(content[:2000]) / 5


def encoding_of(content: bytes, name: str) -> str:
    """The detector sees only the different cells with unusual letters, since numbers and repeats mislead it."""
    cells = [content]
    if not is_wide(content):
        with suppress(UnicodeError):
            content.decode()
            return "utf-8"
        cells = list(dict.fromkeys(cell for cell in re.split(rb'[,;\t\r\n"]', content) if not cell.isascii()))
        content = b"\n".join([*cells, b""])
    odds = _odds(content)
    readings: dict[tuple[str, ...], str] = {}  # the likeliest encoding for each way to read the cells, the best first
    for encoding in sorted(odds, key=odds.__getitem__, reverse=True):
        with suppress(UnicodeError):
            readings.setdefault(tuple(cell.decode(encoding) for cell in cells), encoding)
    best, second, *_ = [*(odds[encoding] for encoding in readings.values()), 0, 0]
    if best <= max(_LEAD * second, _LEAST):
        raise InputError(
            f"{name} is not in UTF-8, and its encoding is unclear{_example(readings)}. "
            "Save it as UTF-8, or name a data file's encoding in the spec as input.encoding."
        )
    texts, encoding = next(iter(readings.items()))
    log.info("%s is read as %s, as in %s. If not so, set input.encoding.", name, encoding, quoted(texts[0]))
    return encoding


def _odds(content: bytes) -> dict[str, float]:
    import chardet

    guesses = chardet.detect_all(content, True, include_encodings=ENCODINGS, compat_names=False, no_match_encoding=None)
    odds = dict.fromkeys(["cp932", "gb18030"], 0.001)  # too low to win, but a question should offer them
    odds |= {guess["encoding"]: guess["confidence"] for guess in guesses if guess["encoding"]}
    odds["cp1252"] = _WESTERN * odds.get("cp1252", 0) + _HEAD_START
    return odds


def _example(readings: dict[tuple[str, ...], str]) -> str:
    """A cell in which the two best readings differ."""
    cells = zip(*list(readings)[:2], strict=True)
    texts = max(cells, key=lambda texts: len(set(texts)), default=())
    options = [f"{quoted(text)} in {encoding}" for text, encoding in zip(texts, readings.values(), strict=False)]
    return f": it could say {' or '.join(options)}" if options else ""
