"""Fonts for users' text. Nothing with boxes for letters is ever written."""

import sys
import unicodedata
from collections.abc import Iterable

from regreport.errors import SystemFailure

_PREFERRED = ("Liberation Sans", "Arial", "DejaVu Sans", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei")


def missing_font(character: str, output: str) -> SystemFailure:
    name = unicodedata.name(character, "unnamed")
    if unicodedata.east_asian_width(character) in "WF" and unicodedata.category(character) != "So":
        debian, fedora, mac = "fonts-noto-cjk", "google-noto-sans-cjk-fonts", "font-noto-sans-cjk"
    elif unicodedata.category(character) == "So":
        debian, fedora, mac = "fonts-symbola", "gdouros-symbola-fonts", "font-noto-emoji"
    else:
        debian, fedora, mac = "fonts-noto-core", "google-noto-fonts-all", "font-noto-sans"
    install = {
        "darwin": f"brew install --cask {mac}",
        "win32": "Settings > Apps > Optional features, and add the supplemental fonts for that language",
    }.get(sys.platform, f"sudo apt install {debian} (Debian, Ubuntu) or sudo dnf install {fedora} (Fedora)")
    return SystemFailure(
        f"No installed font has the character {character!r} (U+{ord(character):04X}, {name}), "
        f"so the {output} was not written. Install one: {install}. HTML needs no font."
    )


def families_for(text: str) -> list[str]:
    """Families for matplotlib that cover this text between them, with Simplified Chinese before Japanese forms."""
    from matplotlib.font_manager import findSystemFonts, fontManager

    needed = {letter for letter in text if unicodedata.category(letter) not in ("Cf", "Cc")}
    families = _cover(needed, _PREFERRED)
    if needed:
        for path in set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}:
            try:
                fontManager.addfont(path)  # installed since matplotlib made its list
            except (OSError, RuntimeError):
                continue  # a bitmap font, which it cannot scale
        others = {font.name for font in fontManager.ttflist if "last resort" not in font.name.lower()}
        families += _cover(needed, [*_PREFERRED, *sorted(others, key=lambda name: ("Sans" not in name, name))])
    if needed:
        raise missing_font(min(needed), "e-mail")
    return families or ["DejaVu Sans"]


def _cover(needed: set[str], candidates: Iterable[str]) -> list[str]:
    """Takes from `needed` what these families have, and returns those that helped."""
    from matplotlib.font_manager import FontProperties, fontManager, get_font

    installed, families = {font.name for font in fontManager.ttflist}, []
    for family in candidates:
        if needed and family in installed:
            font = get_font(fontManager.findfont(FontProperties(family=[family])))
            if covered := {letter for letter in needed if font.get_char_index(ord(letter))}:
                needed -= covered
                families.append(family)
    return families
