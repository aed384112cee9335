"""Which column holds the actual values, and which hold the predictions."""

import re
from collections.abc import Iterator

from regreport import limits
from regreport.errors import InputError, listed, quoted
from regreport.reading import names
from regreport.reading.roles import layouts, plausible, ranges
from regreport.reading.roles.choice import Choice, Unsure
from regreport.reading.table import Table
from regreport.reading.text import fold, once

_PLAINLY_ACTUAL = re.compile(r"actual|实际|真实|^(y ?)?true$|truth$")
_UNNAMED_ACTUAL = {".pred", ".fitted", "prediction_label", "mean"}  # tidymodels, broom, PyCaret and AutoGluon


def find_pair(choice: Choice) -> None:
    layout = layouts.take_layout(choice)
    guessed = not choice.columns.predicted
    if guessed:
        choice.take_models(_predictions(choice, layout))
    if not choice.columns.actual:
        choice.take("actual", _actual(choice))
    if guessed and not layout:
        _drop_inputs(choice)
    if not layout:
        _check_weak_names(choice, guessed)
    if guessed or layout:
        ranges.take_ranges(choice)
    if guessed or layout or choice.spec.forecast or choice.columns.cutoff or choice.columns.horizon:
        _take_naive(choice)


def _take_naive(choice: Choice) -> None:
    """As the baseline, also where it is a first stage or listed as a rival."""
    judged, *rivals = choice.columns.models
    others = [*choice.free(choice.table), *choice.stages[:1], *rivals]
    naive = [name for name in others if names.is_naive(name) and name in choice.table.names and name != judged]
    best = min(filter(choice.is_numeric, naive), key=names.baseline_rank, default=None)
    if best and choice.is_open("baseline"):
        choice.take("baseline", best)
        if best in rivals:
            choice.put("predicted", [name for name in choice.columns.models if name != best])


def _unsure(role: str, table: Table, candidates: list[str]) -> InputError:
    if candidates:
        return Unsure(role, f"{table.name} has several columns that could be the {role} values: {listed(candidates)}.")
    problem = (
        f"Cannot tell which column of {table.name} holds the {role} values. Its columns are {listed(table.names)}."
    )
    if len(table.names) == 1:
        return InputError(f"{problem} If it has more, name their separator in the spec as input.delimiter.")
    return Unsure(role, problem)


def _predictions(choice: Choice, layout: bool) -> list[str]:
    table = choice.table
    for found in _tiers_of_predictions(choice, layout):
        if found := [name for name in found if choice.is_numeric(name, table)]:
            if len(found) > limits.MODELS:
                break
            return [table.find(name) or name for name in found]
    raise _unsure("predicted", table, found)


def _tiers_of_predictions(choice: Choice, layout: bool) -> Iterator[list[str]]:
    """The surest first."""
    free = choice.free(choice.table)
    yield [name for name in choice.stages[-1:] if name in choice.table.names]
    if layout:
        yield layouts.layout_models(choice)
    quantiles = ranges.quantile_columns(free)
    said = [name for name in free if names.says_predicted(name) and name not in quantiles]
    clean = list(filter(names.is_predicted, said))
    yield [name for name in clean if not names.has(name, names.ESTIMATED) or _has_partner(choice, name, bare=True)]
    yield [name for name in said if _has_partner(choice, name) and not names.has(name, names.ERRORS | names.IDS)]
    yield clean
    yield once([ranges.median_column(choice)])
    if choice.columns.model:
        yield [name for name in free if names.plain(name) == "value"]


def _has_partner(choice: Choice, predicted: str, bare: bool = False) -> bool:
    """As `predicted_min` has in `actual_min`. With `bare`, a name that says nothing else needs none."""
    subjects = names.subjects([predicted])
    others = [name for name in choice.actuals.names if not names.says_predicted(name)]
    return (bare and not subjects) or any(names.subject(name) in subjects for name in others)


def _actual(choice: Choice) -> str:
    table = choice.actuals
    tiers = ([name for name in tier if choice.is_numeric(name, table)] for tier in _tiers_of_actuals(choice))
    found = next(filter(None, tiers), [])
    if len(found) != 1:
        raise _unsure("actual", table, found)
    return table.find(found[0]) or found[0]


def _tiers_of_actuals(choice: Choice) -> Iterator[list[str]]:
    """The surest first."""
    free = [name for name in choice.free(choice.actuals) if not names.says_predicted(name)]
    subjects = names.subjects(choice.columns.models)
    partners = [name for name in free if names.subject(name) in subjects]
    said = [name for name in free if names.is_actual(name) or (names.says_actual(name) and name in partners)]
    yield [name for name in said if name in partners or names.subject(name) in ([], ["y"])]
    yield _by_library(choice, free)
    # Beside an x, a y may well be a coordinate or a width.
    coordinate = ["y"] if "x" in map(fold, free) and len(free) > 2 else []
    usual = [name for name in free if names.may_be_actual(name) and fold(name) not in coordinate]
    if any(choice.is_numeric(name, choice.actuals) for name in said):  # true_airspeed may be an input to the target
        yield [name for name in free if name in (*said, *partners, *usual) and fold(name) not in ("label", *coordinate)]
    yield partners
    yield [name for name in free if fold(name) == fold(choice.spec.target.name or "")]
    yield usual
    yield free if choice.joined and len(free) == 1 else []


def _by_library(choice: Choice, free: list[str]) -> list[str]:
    """Some libraries leave the actual its own name, among the inputs. The numbers must then point it out."""
    judged = choice.columns.models[0]
    if fold(judged) not in _UNNAMED_ACTUAL:
        return []
    quantiles = ranges.quantile_columns(free)
    numbers = [name for name in free if choice.is_numeric(name, choice.actuals) and name not in quantiles]
    residuals = [name for name in numbers if fold(name) == ".resid"]
    numbers = [name for name in numbers if not name.startswith(".") and not names.is_id(name)]
    if residuals:
        return [name for name in numbers if plausible.differ_by(choice, name, judged, residuals[0])]
    close = [name for name in numbers if plausible.follows(choice, judged, name)]
    if fold(judged) == "prediction_label":  # PyCaret puts the target last
        last = [name for name in numbers[-1:] if plausible.alike_in_size(choice, name, judged)]
        return last if set(last) <= set(close) or not close else close + last
    return close or [name for name in numbers if len(numbers) == 1 and plausible.alike_in_size(choice, name, judged)]


def _drop_inputs(choice: Choice) -> None:
    """A forecast of the weather is no rival to one of sales."""
    models, actual = choice.columns.models, choice.columns.actual or ""
    own = set(names.subject(actual))
    inputs = [name for name in models if names.INPUTS.intersection(names.subject(name)) - own]
    kept = [name for name in models if name not in inputs or plausible.follows(choice, name, actual)]
    if kept and kept != models:
        choice.take("predicted", *kept)
    sized = [name for name in choice.columns.models if plausible.alike_in_size(choice, name, actual)]
    if sized and sized[0] != choice.columns.models[0]:
        raise _unsure("predicted", choice.table, choice.columns.models)


def _check_weak_names(choice: Choice, guessed: bool) -> None:
    """`Obs` may number the rows, `Label` may be the prediction, and `estimated_area` may be an input."""
    actual, judged = choice.columns.actual or "", choice.columns.models[0]
    related = names.subject(actual) in names.subjects([judged])
    weak_actual = "actual" in choice.detected and not _PLAINLY_ACTUAL.search(names.plain(actual))
    weak_prediction = guessed and names.has(judged, names.ESTIMATED | names.INPUTS) and bool(names.subject(judged))
    if choice.joined or related or not (weak_actual or weak_prediction):
        return
    others = [name for name in choice.free() if not names.is_derived(name) and not names.is_id(name)][:200]
    others = [name for name in others if choice.is_numeric(name)]
    apart = plausible.distance(choice, actual, judged)

    def closer_to(name: str) -> list[str]:
        absurd = not plausible.follows(choice, judged, actual)
        return [other for other in others if absurd and plausible.distance(choice, other, name) < apart / 3]

    pycaret = names.plain(actual) == "label" and names.has(judged, names.ESTIMATED)  # its version 2 predicts Label
    if weak_prediction and others and (pycaret or closer_to(actual)):
        raise Unsure("predicted", f"{quoted(judged)} may be an input, and not the prediction of {quoted(actual)}.")
    if weak_actual and (rivals := [name for name in closer_to(judged) if not names.is_model(name)]):
        raise _unsure("actual", choice.table, [actual, *rivals])
    numbered = "obs" in names.words(actual) and plausible.counts_rows(choice, actual)
    if weak_actual and numbered and (others or not plausible.follows(choice, judged, actual)):
        raise Unsure("actual", f"{quoted(actual)} seems to number the rows, so which column holds the actual values?")
