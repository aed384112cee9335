"""Long tables that hold a row for each model."""

import re
from collections import Counter

from regreport import limits
from regreport.errors import InputError, did_you_mean, listed, quoted
from regreport.reading import names
from regreport.reading.roles.choice import Choice, Unsure
from regreport.reading.roles.survey import Cases, Survey
from regreport.reading.text import fold

_MODEL = re.compile(
    r"(\w+ )?(model|method|algorithm|algo|estimator|forecaster|learner|regressor)( name| id| version| type| desc)?|"
    r"config|wflow id|modell|modèle|modelo|modello|methode|méthode|método|模型|模型名称|方法|算法"
)
_RESAMPLE = re.compile(r"(fold|repeat|resample|bootstrap|slice) ?\d+", re.IGNORECASE)


def may_name_models(name: str) -> bool:
    return bool(_MODEL.fullmatch(names.plain(name)))


def is_resample(labels: list[str]) -> bool:
    return bool(labels) and all(map(_RESAMPLE.fullmatch, labels))


def find_model_column(choice: Choice, survey: Survey, candidates: list[str]) -> None:
    """A car has a model too, so the name is not enough: each label must hold the same cases again."""
    found: list[str] = []
    doubtful: list[str] = []
    for name in candidates:
        labels = survey.profiles[name].values
        if not 1 < len(labels) <= limits.MODELS or is_resample(labels):
            continue
        by_actual = survey.by_actual.get(name, Cases())
        known = sum(map(names.is_model, labels)) > len(labels) / 2
        named = may_name_models(name) or known
        same, shared = _same_cases(by_actual), _shares_cases(by_actual, 0.9)
        several = sum(len(case.labels) > 1 for case in by_actual.sample.values()) >= 5  # more than chance makes
        if named and (same or (shared and several) or shares_keys(survey, name)):
            (doubtful if name in choice.breakdowns else found).append(name)
        elif (same and several) or (named and shared) or (known and _overlap(by_actual) > 0.9):
            doubtful.append(name)
    if len({tuple(sorted(survey.profiles[name].counts.values())) for name in found}) > 1:
        raise Unsure("model", f"Several columns could name the model: {listed(found)}.", found, "if none does")
    if found:  # several that cut the rows alike are a model's id and its description
        choice.take("model", found[0])
    elif doubtful:
        problem = f"The same actuals come again for each value of {quoted(doubtful[0])}. Does it name the model?"
        raise Unsure("model", problem, doubtful[:1], "to judge all the rows as one model's")


def shares_keys(survey: Survey, name: str) -> bool:
    return _shares_cases(survey.by_key.get(name, Cases()), 0.6)


def _same_cases(cases: Cases) -> bool:
    held = list(cases.by_label().values())
    return len(held) > 1 and len(held[0]) > 1 and all(each == held[0] for each in held)


def _overlap(cases: Cases) -> float:
    """The share of the other labels' cases that the fullest label holds as well."""
    *others, fullest = sorted(cases.by_label().values(), key=len) or [Counter()]
    return sum(case in fullest for each in others for case in each) / max(sum(map(len, others)), 1)


def _shares_cases(cases: Cases, least: float) -> bool:
    """Shared cases prove something only where a label seldom repeats one itself."""
    held = cases.by_label().values()
    distinctive = sum(each.total() for each in held) <= 1.1 * sum(map(len, held))
    return distinctive and _overlap(cases) >= least


def order_models(choice: Choice, labels: list[str], wanted: list[str]) -> list[str]:
    """Gives the column's labels their parts, and returns those that take one. `wanted` are those the spec chose."""
    model = choice.columns.model

    def respelt(key: str, name: str) -> str:
        found = [label for label in labels if label == name] or [label for label in labels if fold(label) == fold(name)]
        if not found:
            hint = did_you_mean(name, [*labels, *choice.table.names]) or f" The models are {listed(labels)}."
            raise InputError(f"{key}: {quoted(name)} is neither a column nor a value of {quoted(model)}.{hint}")
        return found[0]

    if not 0 < len(labels) <= limits.MODELS:
        raise InputError(
            f"columns.model: {quoted(model)} must name from 1 to {limits.MODELS} models. Is it the right column?"
        )
    baseline, forecast = choice.columns.baseline, choice.spec.forecast
    if baseline and baseline not in choice.table.names + choice.actuals.names:
        choice.put("baseline", baseline := respelt("columns.baseline", baseline))
    if forecast and forecast.stages:
        stages = [name if name in choice.table.names else respelt("forecast.stages", name) for name in forecast.stages]
        choice.spec = choice.spec.model_copy(update={"forecast": forecast.model_copy(update={"stages": stages})})
    if wanted:
        judged = [respelt("columns.predicted", name) for name in wanted]
        choice.put("predicted", judged)
    else:
        judged = [label for label in labels if label != baseline]
        if not judged:
            raise InputError(f"columns.baseline: {quoted(baseline)} is the only model, which leaves none to judge.")
        last = choice.stages[-1:]
        choice.take_models(sorted(judged, key=lambda label: label not in last))
    used = {*choice.columns.models, choice.columns.baseline, *choice.stages}
    return [label for label in labels if label in used]
