"""Cross-validation: each fold's figures, and how steady they are."""

from regreport.record.schema import Evaluation
from regreport.words.document import Block, Paragraph, Section, Table
from regreport.words.verdict import targets_on
from regreport.words.voice import Voice

_STEADY = 0.1  # spread over mean
_MOST_FOLDS = 40
_METRICS_ACROSS = 6


def stability(say: Voice, evaluation: Evaluation) -> str | None:
    """By the headline where that is a size of error; a score has no natural percentage, so then by the average miss."""
    folds, metric = evaluation.folds, evaluation.headline.metric
    if not folds or folds.count < 2:
        return None
    if evaluation.metrics[metric].unit in ("score", "share", "signed") or folds.metrics[metric].mean is None:
        metric = "mae"
    spread, values = folds.metrics[metric], [fold.metrics[metric] or 0 for fold in folds.each]
    variation = (spread.sd or 0) / (spread.mean or 1)
    low, high = say.amounts([min(values), max(values)], evaluation.metrics[metric].unit)
    slots = {"count": folds.count, "metric": say.metric(metric), "share": say.amount(variation, "percent", [_STEADY])}
    kind = "steady" if variation <= _STEADY else "unsteady" if folds.beyond_chance else "noisy"
    return say(f"folds.{kind}", low=low, high=high, **slots)


def folds_section(say: Voice, evaluation: Evaluation) -> Section:
    blocks: list[Block] = []
    if text := stability(say, evaluation):
        shown = list(dict.fromkeys([evaluation.headline.metric, "mae", "within"]))
        blocks = [Paragraph(text), *fold_tables(say, evaluation, shown)]
    return Section("folds", say("section.folds"), blocks)


def fold_tables(say: Voice, evaluation: Evaluation, metrics: list[str], short: bool = False) -> list[Table]:
    """With `short`, columns go by the metrics' technical names."""
    folds = evaluation.folds
    if not folds:
        return []
    metrics = [id for id in metrics if evaluation.metrics[id].value is not None]
    lines = [(fold.name or say("word.blank"), say.count(fold.rows), fold.metrics) for fold in folds.each[:_MOST_FOLDS]]
    lines += [
        (say("folds.mean"), "", {id: spread.mean for id, spread in folds.metrics.items()}),
        (say("folds.spread"), "", {id: spread.sd for id, spread in folds.metrics.items()}),
        (
            say("folds.pooled"),
            say.count(evaluation.data.rows_used),
            {id: evaluation.metrics[id].value for id in metrics},
        ),
    ]

    def cell(id: str, value: float | None, is_spread: bool) -> str:
        unit = evaluation.metrics[id].unit
        return say.amount(value, "target" if is_spread and unit == "signed" else unit, targets_on(evaluation, id), 3)

    tables = []
    for start in range(0, len(metrics), _METRICS_ACROSS):
        ids = metrics[start : start + _METRICS_ACROSS]
        head = [
            say("column.fold"),
            say("column.count"),
            *(say(f"metric.{i}.short") if short else say.label(i) for i in ids),
        ]
        rows = [
            [name, count, *(cell(id, values[id], place == len(lines) - 2) for id in ids)]
            for place, (name, count, values) in enumerate(lines)
        ]
        note = say("folds.unlisted", shown=_MOST_FOLDS, count=folds.count) if folds.count > _MOST_FOLDS else ""
        tables.append(Table(say("folds.table"), head, rows, marked=range(len(rows) - 3, len(rows)), note=note))
    return tables
