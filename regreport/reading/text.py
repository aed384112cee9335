"""Text as it was meant, and the texts that stand for a gap."""

import re
import unicodedata
from collections.abc import Iterable

DASHES = ["-", "–", "—"]
MISSING = ["", "na", "n/a", "n.a.", "nan", "-nan", "nat", "null", "none", "nil", "missing", "<na>", "\\n", "?", ".",
           *DASHES, "--", "#n/a", "#na", "#value!", "#div/0!", "#ref!", "#num!", "#name?", "#null!", "#nv",
           "无", "缺失"]  # fmt: skip


def tidy(text: str) -> str:
    """Text as it was meant: accents composed, and no stray spaces, control characters or colour codes."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = re.sub(r"\x1b\[[0-9;]*m|[\ufeff\u200b]", "", unicodedata.normalize("NFC", text))
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text).split())


def fold(text: str) -> str:
    return tidy(unicodedata.normalize("NFKC", text)).casefold()


def is_gap(text: str) -> bool:
    return text.strip().lower() in MISSING


def once(*lists: Iterable[str | None]) -> list[str]:
    """The names in these lists, in their order, without repeats or blanks."""
    return list(dict.fromkeys(name for each in lists for name in each if name))
