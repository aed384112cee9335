"""The same case counted again. Where cases repeat, the column that tells the copies apart gets its meaning.

A case is an actual with the keys of its row. Copies are of several models, quantile levels, steps ahead or resamples.
"""

import re

import numpy as np

from regreport import limits
from regreport.batch import Mask
from regreport.errors import InputError, quoted
from regreport.reading import names
from regreport.reading.cells.columns import as_text, distinct
from regreport.reading.roles import targets, times
from regreport.reading.roles.roles import Roles, Unsure
from regreport.reading.row_sample import RowSample
from regreport.reading.text import once

MODEL = re.compile(
    r"(\w+ )?(model|method|algorithm|algo|estimator|forecaster|learner|regressor)( name| id| version| type| desc)?|"
    r"config|wflow id|modell|modèle|modelo|modello|methode|méthode|método|模型|模型名称|方法|算法"
)
_RESAMPLE = re.compile(r"((cv|k) ?)?(fold|rep|repeat|repetition|resample|bootstrap|slice|seed|iteration)( id| \d+.*)?")
_AHEAD = re.compile(r"h|lag|step|lead( time)?")
_FAMILIAR = MODEL, names.QUANTILE, _RESAMPLE, _AHEAD, targets.TARGET
_FILE_ROWS = re.compile(r"unnamed \d+|index")  # may number the rows of the file, and not its cases
_NARROW = 12  # columns; to read every column of a wider table would cost too much
_MOST_INPUTS = 100  # at either end of a wide table, which is where tools put their settings
_FEW_ACTUALS = 200  # different ones in the first rows; with fewer, too many rows share each for a sample by actual
_LEAST_SHARED = 0.6  # of its cases, for a label that is named like a model or a quantile
_BY_CHANCE = 1e-3  # cases that are shared with a smaller probability are copies
_AS_ONE = "to judge all the rows as one model's"
_FEWEST_CASES = 10  # for a pattern in their numbers of rows to mean anything


def may_be_label(roles: Roles, name: str) -> bool:
    """In a wide table, an unfamiliar name must have labels that come in a fixed order, as an input's do not."""
    if roles.owner(name) is not roles.table or name in roles.candidates["time"]:
        return False
    if names.fits(name, *_FAMILIAR):
        return True
    if len(roles.table.names) > _NARROW and not names.fits(name, targets.MAYBE_TARGET, targets.UNIT_COLUMN):
        if times.starts_with_numbers(roles.head(name)):
            return False
        labels, codes = distinct(roles.head(name))
        turns = codes[np.diff(codes, prepend=-1) != 0]
        if not np.array_equal(turns, np.resize(turns[: len(labels)], len(turns))):
            return False
    return name in roles.free and _has_few_values(roles, name)


def _has_few_values(roles: Roles, name: str) -> bool:
    head = roles.head(name)
    most = limits.MODELS if times.starts_with_numbers(head) else limits.OUTPUTS + 1
    return len(distinct(head)[0]) <= min(most, len(head) / 2)


def may_be_key(roles: Roles, name: str) -> bool:
    """Whether the column is likely to tell one case from another."""
    is_named = names.is_id(name) or names.is_key(name, names.STEPS) or times.may_be_series(name)
    is_likely = is_named or name in roles.columns.keys or name in roles.candidates["time"]
    return is_likely and roles.owner(name) is roles.table and not names.fits(name, *_FAMILIAR)


def role_keys(roles: Roles) -> list[str]:
    """The columns whose role tells one row from another."""
    given = roles.columns.of("id", "group", "time", "cutoff", "horizon", "fold", "output", "split", "model", "quantile")
    return [name for name in once(given, [roles.each]) if name in roles.table.names]


def sampled_columns(roles: Roles) -> tuple[list[str], list[str] | None]:
    """The columns of the row sample, and the keys by which its rows are drawn where the actual is too coarse."""
    sampled = once(roles.candidates["key"], role_keys(roles), roles.candidates["label"], roles.candidates["input"])
    if not sampled and len(roles.table.names) <= _NARROW:
        return [], None  # no column could tell copies apart
    if not roles.joined and len(distinct(roles.head(roles.actual))[0]) >= _FEW_ACTUALS:
        return sampled, []
    keys = [name for name in roles.candidates["key"] if not (names.fits(name, _FILE_ROWS) or _is_resample(roles, name))]
    return sampled, [name for name in sampled if name in keys + roles.columns.of("group", "time")]


def unexamined_inputs(roles: Roles, sample: RowSample) -> list[str]:
    """A wide table's other columns of few values, if cases repeat and no column that was examined tells them apart.

    Cases repeat if most have a multiple of some number of rows.
    """
    copies = sample.copies(*role_keys(roles), *roles.candidates["label"])
    multiples = copies[:, None] % np.arange(2, limits.MODELS + 1) == 0
    if len(copies) < _FEWEST_CASES or multiples.mean(axis=0).max() < 0.7:  # by chance, half are even
        return []
    found = [name for name in roles.free if name not in sample.columns and _has_few_values(roles, name)]
    return once(found[:_MOST_INPUTS], found[-_MOST_INPUTS:])


def _is_resample(roles: Roles, name: str) -> bool:
    """By the column's name or its first label, such as `Fold01.Rep02`."""
    first = as_text(roles.head(name)[:1]).tolist()
    return any(names.fits(str(text), _RESAMPLE) for text in (name, *first))


def find_copies(roles: Roles) -> Roles:
    """A car has a model too, so a name is never enough: each label must hold the same cases again."""
    if ".pred" in roles.table.names and "id" in roles.free and _is_resample(roles, "id"):
        roles = roles.offer("fold", "id")  # tidymodels
    labels = sorted(roles.profiled("label"), key=lambda name: not _names_models(roles, name))
    for name in labels + [name for name in roles.profiled("input") if _is_setting(roles, name)]:
        is_key = name in roles.candidates["key"] and not names.is_id(name)
        is_shared = roles.joined and name in roles.actuals.names
        if is_key or is_shared or _is_resample(roles, name) or not 1 < len(roles.counts[name].values) <= limits.MODELS:
            continue
        if _tells_copies_apart(roles, name):
            roles = _with_meaning(roles, name)
        elif roles.is_open("model") and _names_models(roles, name) and _has_like_actuals(roles, name):
            problem = f"Much the same actuals come again for each value of {quoted(name)}. Is it the model?"
            raise Unsure("model", problem, [name], _AS_ONE)
    return roles


def _is_setting(roles: Roles, name: str) -> bool:
    """Its values have about as many rows each, and most other inputs do not change with it, as they would with time."""
    rows = roles.counts[name].sums[0]
    return rows.min() >= 0.8 * rows.max() and len(case_keys(roles, name)[0]) >= len(roles.sample.columns) // 2


def _names_models(roles: Roles, name: str) -> bool:
    labels = roles.counts[name].values
    return names.fits(name, MODEL) or sum(map(names.is_model, labels)) > len(labels) / 2


def _with_meaning(roles: Roles, name: str) -> Roles:
    if names.fits(name, names.QUANTILE):
        return roles.offer("quantile", name)
    if names.fits(name, _AHEAD) and roles.columns.time and times.counts_steps(roles.counts[name]):
        return roles.offer("horizon", name)
    problem = f"The same cases come again for each value of {quoted(name)}"
    if roles.columns.model and name in roles.free:
        raise InputError(
            f"{problem}, as well as of {quoted(roles.columns.model)}. Put the two together in one column, or keep one "
            "value. To judge its values as one model's, list it in columns.id with the columns that name a case."
        )
    if roles.is_open("model") and (name in roles.breakdowns or not _names_models(roles, name)):
        problem += ". It may be columns.quantile, horizon or cutoff, or a part of columns.id. Or is it the model?"
        raise Unsure("model", problem, [name], _AS_ONE)
    return roles.offer("model", name)


def _tells_copies_apart(roles: Roles, name: str) -> bool:
    """Whether each of the column's labels holds the cases of the others, and holds them once.

    Either all labels have the very same actuals, or more of the sample's cases are shared than chance explains. A name
    that suggests so lowers the bar, since some model may have skipped many cases.
    """
    counts = roles.counts[name]
    sample = roles.sample
    is_named = _names_models(roles, name) or names.fits(name, names.QUANTILE)
    copies = sample.copies()
    rows, nonzero, logs = counts.sums[:, counts.known]
    same_actuals = logs[0] != 0 and not np.ptp(rows) and np.allclose(logs, logs[0], rtol=1e-11, atol=0)
    is_proof = is_named or (not roles.columns.cutoff and (nonzero[0] >= 1_000 or len(copies) >= 5))
    if same_actuals and is_proof and not roles.columns.model:  # or it may merely describe the model
        return True
    keys, shared = case_keys(roles, name)
    if not len(shared) or copies.sum() > 1.1 * len(sample.copies(name, *keys)):
        return False
    # Two rows have the same actual by chance as often as Simpson's index says. Its root bounds the commonest's share.
    chance = 0 if roles.joined else np.square(copies / copies.sum()).sum()
    enough = shared.mean() >= max(_LEAST_SHARED if is_named else 0.9, chance**0.5)
    return bool(enough and ((is_named and keys) or chance ** shared.sum() < _BY_CHANCE))


def _has_like_actuals(roles: Roles, name: str) -> bool:
    """Whether the labels' actuals are more alike than those of different cases: the lower tail of Pearson's χ² test.

    That shows copies where actuals tie and some rows are lacking. It holds for labels with similar numbers of rows.
    """
    from scipy.special import chdtr

    actuals, labels = (np.unique(roles.sample.columns[each], return_inverse=True)[1] for each in ("", name))
    table = np.zeros((actuals.max(initial=0) + 1, labels.max(initial=0) + 1))
    np.add.at(table, (actuals, labels), 1)
    rows = table.sum(axis=0)
    if rows.min() <= rows.max() / 2:
        return False
    expected = np.outer(table.sum(axis=1), rows / rows.sum())
    return bool(chdtr(table[1:, 1:].size, (np.square(table - expected) / expected).sum()) < _BY_CHANCE)


def case_keys(roles: Roles, label: str) -> tuple[list[str], Mask]:
    """The columns that the copies under this label agree on, by forward selection from those with a role.

    With them comes, for each row outside the fullest label, whether that label holds the row's case too.
    """
    sample = roles.sample
    labels, counts = np.unique(sample.columns[label], return_counts=True)
    fullest = np.isin(sample.columns[label], labels[counts.argsort()[-1:]])

    def shared(keys: list[str]) -> Mask:
        case = sample.cases(*keys)
        return np.isin(case[~fullest], case[fullest])

    keys = [name for name in role_keys(roles) if name in sample.columns and name != label]
    found = shared(keys)
    least = _LEAST_SHARED * len(found)
    for name in once(sample.columns) if found.sum() >= least else []:
        narrower = shared([*keys, name])
        is_likely = name in roles.candidates["key"]  # and so may expose coincidences
        if name != label and narrower.sum() >= (least if is_likely else found.sum()):
            keys = once(keys, [name])
            found = narrower
    return keys, found


def find_repeats(roles: Roles) -> Roles:
    """One model's copies of a case, as repeated cross-validation makes them, are one group."""
    columns = roles.columns
    sample = roles.sample
    if not roles.is_open("group") or columns.has_steps:
        return roles
    explained = [name for name in columns.of("model", "quantile", "output") if name in sample.columns]
    copies = sample.copies(*explained)
    for name in roles.candidates["key"]:
        cases = len(np.unique(sample.columns[name]))
        names_cases = names.is_id(name) or [name] == columns.keys
        decides_actual = cases >= _FEWEST_CASES and len(sample.copies()) > 1 and len(sample.copies(name)) <= 1.1 * cases
        if names_cases and decides_actual and copies.sum() >= 1.2 * len(sample.copies(name, *explained)):
            return roles.detect("group", name)
    resamples = [name for name in once(sample.columns) if _is_resample(roles, name)]
    if resamples and not columns.time and len(copies) >= _FEWEST_CASES and (repeats := np.gcd.reduce(copies)) > 1:
        problem = (
            f"Each case comes {repeats} times, under different values of {quoted(resamples[0])}, and must count once. "
            "Which column names the case? If none does, that of the actual values will do."
        )
        raise Unsure("group", problem, otherwise="to count every row as a case")
    return roles
