"""Bytes to text."""

from charset_normalizer import from_bytes

from regreport.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]  # left unrestricted, the detector garbles Windows-1252


def encoding_of(content: bytes, name: str) -> str:
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=10, preemptive_behaviour=False)
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)  # else the best
    if match is None:
        raise InputError(
            f"{name} is not text in UTF-8, UTF-16, Windows-1252 or GBK. "
            "Save it as UTF-8, or name a data file's encoding in the spec as input.encoding."
        )
    return match.encoding
