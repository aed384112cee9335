"""Bytes to text."""

import logging
import re
from contextlib import suppress

from regreport.errors import InputError, quoted

log = logging.getLogger(__name__)

# With ISO-8859-9 among them, chardet misses half as many Turkish files. It reports that one as Windows-1254.
ENCODINGS = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "cp932", "big5", "cp949", "cp1250", "cp1251",
             "cp1252", "cp1253", "cp1254", "iso8859-9"]  # fmt: skip
_NO_CLUE = re.compile("[€£°µ–][A-Za-z]|[ck]?m[²³]|[àèé]".encode("cp1252"))  # a unit such as °C, or a word such as à


def is_wide(content: bytes) -> bool:
    """In UTF-16 or UTF-32, unlike text with a stray NUL or padded with them."""
    return content[:2] in (b"\xff\xfe", b"\xfe\xff") or content[:2000].rstrip(b"\0").count(0) > len(content[:2000]) / 5


def encoding_of(content: bytes, name: str) -> str:
    """The detector's answer. It takes Western words for Windows-1250, so that is asked about where the two differ."""
    sample = content
    if not is_wide(content):
        with suppress(UnicodeError):
            content.decode()
            return "utf-8"
        # Numbers, plain words, repeats, capitals, and spaces or line ends between the words all mislead the detector.
        words = dict.fromkeys(re.findall(rb"[@-\xff]{2,}|[\xc0-\xff]", content))
        content = b"".join(word + b"\t" for word in words if not word.isascii() and not _NO_CLUE.fullmatch(word))
        sample = content.lower()
    import chardet

    encoding = chardet.detect(
        sample,
        include_encodings=ENCODINGS,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
        empty_input_encoding="cp1252",
    )["encoding"]
    if encoding == "cp1250":
        encoding = "cp1252" if content.decode("cp1250", "replace") == content.decode("cp1252", "replace") else None
    if not encoding:
        raise InputError(
            f"{name} is not in UTF-8, and its encoding is unclear. Save it as UTF-8, or name a data file's encoding in "
            "the spec as input.encoding, such as cp1252 for Western Europe, cp1250, cp1251, cp1254, gbk or cp932."
        )
    example = re.split(r"[\t\r\n]", content.decode(encoding, "replace"))[0]
    log.info(
        "%s is read as %s%s. If not so, set input.encoding.", name, encoding, example and f", as in {quoted(example)}"
    )
    return encoding
