"""Which column says that the rows hold several targets. Errors in different units cannot be averaged."""

import re

import numpy as np

from regreport import limits
from regreport.errors import quoted
from regreport.reading import names
from regreport.reading.cells.labels import ValueCounts
from regreport.reading.roles.roles import Roles, Unsure
from regreport.reading.text import fold

TARGET = re.compile(
    r"(indicator|variable|metric|kpi|analyte|pollutant)( name| code| id)?|target name|指标|指标名称|变量"
)
MAYBE_TARGET = re.compile(r"(measure|measurement|attribute|parameter|target|output|quantity|outcome)( name| type)?")
UNIT_COLUMN = re.compile(r"units?( of measure)?|uom|currency|单位|币种")
_UNIT = re.compile(
    r"[%$€£¥]|°.|\w+/\w+|[kmµ]?[gmlwv]|[kmg]wh?|t|h|s|min|usd|eur|gbp|cny|jpy|pp[mb]|h?pa|percent|tonnes?"
)
_IN_ONE_UNIT = (names.CATEGORIES - {"type", "kind"}) | names.ITEMS | names.PEOPLE | names.IDS | {"ticker", "symbol"}
_YES_NO = names.vocabulary("y n yes no true false")


def find_targets(roles: Roles) -> Roles:
    if not roles.is_open("output"):
        return roles
    doubtful = []
    for name, counts in roles.profiled("label").items():
        labels = set(map(fold, counts.values))
        if not 1 < len(labels) <= limits.OUTPUTS or labels <= _YES_NO:
            continue
        is_named = names.fits(name, TARGET)
        one_target = roles.spec.target.unit or name in roles.breakdowns  # the spec seems to say so
        if (is_named and not one_target) or set(counts.values) & set(roles.spec.outputs or {}):
            return roles.detect("output", name)
        if is_named or (_suggests_units(name, counts) and not roles.is_numeric(name)):
            doubtful.append(name)
    if doubtful:
        name = min(doubtful, key=lambda name: names.fits(name, UNIT_COLUMN))  # a target's name beats its unit
        problem = f"The rows seem to hold several targets in different units, told apart by {quoted(name)}."
        raise Unsure("output", problem, [name], "to judge them as one target")
    return roles


def _suggests_units(name: str, counts: ValueCounts) -> bool:
    """The less the name says, the further apart the labels' geometric means must lie."""
    rows, nonzero, logs = counts.sums[:, counts.known]
    spread = np.exp(np.ptp(logs[nonzero > 0] / nonzero[nonzero > 0])) if nonzero.any() else 1
    balanced = 1 < rows.min() >= 0.8 * rows.max()
    if names.fits(name, MAYBE_TARGET):
        return bool(balanced or spread > 3)
    if names.fits(name, UNIT_COLUMN):
        return spread > 3 or any(map(_UNIT.fullmatch, map(fold, counts.values)))
    far_apart = spread > 20 if balanced else spread > 100 and rows.min() >= 5
    return far_apart and len(rows) <= 20 and not names.has(name, _IN_ONE_UNIT)
