"""What a whole file shows of how it writes numbers. What could be read two ways is refused."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from regreport import limits
from regreport.batch import Codes, Floats
from regreport.errors import quoted
from regreport.reading.cells.columns import Column
from regreport.reading.cells.numbers import Style, cast_if_plain, parse, unit_of
from regreport.reading.table import FirstRows, Pointer, summed

_DASHES = frozenset({"dash", "padded dash"})
_MULTIPLE = re.compile(r"[kKMBT]|(?i:mm?n|mio|mil|mrd|bn|tsd|thousand|[mb]illion|lakh|crore)|MM|[千万亿].*")


@dataclass(frozen=True, eq=False)
class NumberProfile:
    seen: FirstRows
    fractions: int = 0  # among the bare values, which are not 0 and have no unit or % sign: those up to 1 less the rest
    total: float = 0.0
    peak: float = 0.0  # the largest size

    @classmethod
    def of(cls, column: Column, row: Codes, style: Style) -> tuple["NumberProfile", Floats]:
        column, seen = cast_if_plain(column, row)
        values, features = parse(column, style)
        sizes = np.abs(values)
        odd = np.flatnonzero(~(sizes <= limits.MAGNITUDE))
        bare = sizes > 0
        for feature, places in features:
            seen.note(feature, row[places])
            if feature.startswith("unit"):
                bare[places] = False
        seen.note("bare", row if bare.all() else row[bare])
        seen.note("gap", row[odd[np.isnan(sizes[odd])]])
        seen.note("negative", row[values < 0])
        seen.note("infinite", row[odd[sizes[odd] == np.inf]])
        seen.note("huge", row[odd[sizes[odd] < np.inf]])
        seen.note("single precision", row[: int(column.type == pa.float32())])
        seen.note("duration", row[: int(pa.types.is_duration(column.type))])
        fractions = int(2 * np.count_nonzero(bare & (sizes <= 1)) - np.count_nonzero(bare))
        sizes[odd] = 0
        return cls(
            seen, fractions, (np.delete(values, odd) if len(odd) else values).sum(), sizes.max(initial=0)
        ), values

    def __add__(self, other: "NumberProfile") -> "NumberProfile":
        return summed(self, other, peak=max)

    def style(
        self, beside: Collection["NumberProfile"], decimal: str | None, dash: str | None, delimiter: str | None
    ) -> Style | None:
        """None where the decimal mark is open. Columns of one file that show theirs stand `beside` this one."""
        mark = decimal or self._mark(beside, delimiter)
        accounting = "priced dash" in self.seen or "padded" not in self.seen
        zeros = _DASHES if dash == "zero" else {"padded dash"} if dash is None and accounting else set()
        return Style(mark, frozenset(zeros)) if mark else None

    def _mark(self, beside: Collection["NumberProfile"], delimiter: str | None) -> str | None:
        if proofs := self.seen.starting("only "):
            return proofs[0][1]
        proven = {mark for other in beside for _, mark in other.seen.starting("only ")}
        marks = {mark for _, mark in self.seen.starting("either ")}
        if not marks:
            return "."
        if len(proven) == 1:
            return proven.pop()
        # Every mark is followed by exactly three digits. Plain hundreds beside them suggest thousands.
        hundreds = "hundreds" in self.seen or ("tens" not in self.seen and any("hundreds" in o.seen for o in beside))
        money = [sign for _, sign in self.seen.starting("money ")]
        dollars = any(re.fullmatch("(US)?[$£¥]", sign) for sign in money)
        if marks == {"."}:
            return "." if not hundreds and (dollars or not (money or delimiter == ";")) else None
        return "." if marks == {","} and (dollars or (hundreds and delimiter != ";")) else None

    def first_gap_dash(self, style: Style) -> int | None:
        return min((self.seen[kind] for kind in _DASHES - style.zeros if kind in self.seen), default=None)

    def check_mark(self, style: Style | None, point: Pointer) -> Style:
        if not style:
            raise point(
                self.seen.starting("either ")[0][0],
                "could be written with a decimal mark or with a thousands mark, and no other value settles it. "
                'Say in the spec which mark is the decimal one: input.decimal: "." or ",".',
            )
        if row := self.seen.get("only ," if style.mark == "." else "only ."):
            raise point(
                row,
                f"does not have {style.mark!r} as its decimal mark, as others do. Correct it, or set input.decimal.",
            )
        return style

    def check_cells(self, point: Pointer) -> None:
        if row := self.seen.get("duration"):
            raise point(
                row,
                "is in a column that holds durations, which have no unit. "
                "Convert it to numbers, such as with .dt.total_seconds() / 60.",
            )
        stray = [row for row, unit in self.seen.starting("unit ") if "bare" in self.seen and unit != "%"]
        if rows := stray + [row for row, _ in self.seen.starting("unreadable")]:
            raise point(min(rows), "is not a number. Correct it, or leave the cell empty.")
        if row := self.seen.get("huge"):
            raise point(row, f"is too large; the limit is {limits.MAGNITUDE:g}. Is it a marker for missing?")


def shared_unit(columns: Sequence[tuple[NumberProfile, Pointer]]) -> str | None:
    """The unit that is written beside values which get compared. As 85% is read as 85, it must not meet a 0.85."""
    first: dict[str, str] = {}
    for facts, point in columns:
        for row, sign in facts.seen.starting("money "):
            if first.setdefault("money", sign) != sign:
                raise point(row, f"is in another currency than {quoted(first['money'])} elsewhere.")
        for row, unit in facts.seen.starting("unit "):
            if _MULTIPLE.fullmatch(unit.removesuffix(".")) or (unit == "m" and "money" in first):
                raise point(row, f"is not a plain number: {quoted(unit)} may stand for a multiple. Write it out.")
            if unit_of(first.setdefault("unit", unit)) != unit_of(unit):
                raise point(row, f"is in another unit than {quoted(first['unit'])} elsewhere. Write all in one unit.")
    for facts, point in columns:
        if first.get("unit") == "%" and "bare" in facts.seen and facts.fractions >= 0:
            raise point(
                facts.seen["bare"], "has no % sign, but other values do. Write all as percentages or all as fractions."
            )
    return first.get("unit")
