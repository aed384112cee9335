"""Long tables that hold a row for each target."""

import re
from statistics import median

from regreport import limits
from regreport.errors import quoted
from regreport.reading import names
from regreport.reading.roles.choice import Choice, Unsure
from regreport.reading.roles.survey import Cases, Survey
from regreport.reading.text import fold

_TARGET = re.compile(
    r"(indicator|variable|metric|kpi|analyte|pollutant)( name| code| id)?|target name|指标|指标名称|变量"
)
_MAYBE_TARGET = re.compile(r"(measure|measurement|attribute|parameter|target|output|quantity|outcome)( name| type)?")
_UNIT_COLUMN = re.compile(r"units?( of measure)?|uom|currency|单位|币种")
_UNIT = re.compile(
    r"[%$€£¥]|°.|\w+/\w+|[kmµ]?[gmlwv]|[kmg]wh?|t|h|s|min|usd|eur|gbp|cny|jpy|pp[mb]|h?pa|percent|tonnes?"
)
_IN_ONE_UNIT = (names.CATEGORIES - {"type", "kind"}) | names.ITEMS | names.PEOPLE | names.IDS | {"ticker", "symbol"}


def names_targets(name: str) -> bool:
    return bool(_TARGET.fullmatch(names.plain(name)))


def may_name_targets(name: str) -> bool:
    return any(pattern.fullmatch(names.plain(name)) for pattern in (_TARGET, _MAYBE_TARGET, _UNIT_COLUMN))


def find_output_column(choice: Choice, survey: Survey, candidates: list[str]) -> None:
    """Errors in different units cannot be averaged."""
    doubtful: list[str] = []
    for name in candidates:
        counts, plain = survey.profiles[name].counts, names.plain(name)
        labels = {fold(label) for label in counts}
        if not 1 < len(labels) <= limits.OUTPUTS or labels <= {"y", "n", "yes", "no", "true", "false"}:
            continue
        one_target = choice.spec.target.unit or name in choice.breakdowns  # the spec seems to say so
        if (names_targets(name) and not one_target) or set(counts) & set(choice.spec.outputs or {}):
            choice.take("output", name)
            return
        spread = _spread(survey.by_actual.get(name, Cases()))
        balanced = max(counts.values()) <= 1.25 * min(counts.values()) and min(counts.values()) > 1
        far_apart = spread > 20 if balanced else spread > 100 and min(counts.values()) >= 5
        if names_targets(name) or (_MAYBE_TARGET.fullmatch(plain) and (balanced or spread > 3)):
            doubtful.insert(0, name)
        elif _UNIT_COLUMN.fullmatch(plain):
            if spread > 3 or any(map(_UNIT.fullmatch, labels)):
                doubtful.append(name)
        elif far_apart and len(labels) <= 20 and not names.has(name, _IN_ONE_UNIT):
            doubtful.insert(0, name)
    if doubtful:
        problem = f"The rows seem to hold several targets in different units, told apart by {quoted(doubtful[0])}."
        raise Unsure("output", problem, doubtful[:1], "to judge them as one target")


def _spread(cases: Cases) -> float:
    """How many times as large the actuals of one label typically are as those of another."""
    sizes = [median(cases.sample[case].size for case in held) for held in cases.by_label().values()]
    return max(sizes, default=1) / min(sizes, default=1)
