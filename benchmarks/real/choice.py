"""Is the recommended option the one that does better on later data? The report sees the first two thirds."""

from benchmarks.real.options import SPECS, earlier_and_later, loss
from benchmarks.real.runner import Outcome
from benchmarks.real.tables import tables
from benchmarks.simulation.runner import Goal
from regreport.words.comparisons import is_ahead

RULES = {"rows": ("ridge", "tree"), "dated": ("naive",), "backtest": ("naive",)}  # they stand in for today's rule


def requirement(frame, rng):
    """None, or a limit that lies near the model's own figure."""
    misses = (frame.predicted - frame.actual).abs()
    return [
        {},
        {"targets": {"mae": misses.mean() * rng.choice([0.8, 1, 1.3])}},
        {"acceptable_error": {"absolute": misses.quantile(rng.choice([0.8, 0.9, 0.97])), "share": 0.9}},
        {"targets": {"bias": 0.05}},
    ][rng.integers(4)]


def trials(data_sets):
    """Yields each case's name and record, and the later loss of each option by its role and whether it is adjusted."""
    for table in tables(data_sets, models=("ridge", "forest", "boosting")):
        for rule in (each for each in RULES[table.family] if each != table.model):
            earlier, later = (each.assign(baseline=table.rivals[rule]) for each in earlier_and_later(table))
            for name, prices in () if earlier.empty else SPECS.items():
                spec = prices | requirement(earlier, table.rng(f"{rule} {name}"))
                record = table.evaluate(earlier, **spec).record
                if record.doubted or record.headline.metric not in ("cost", "mae", "within"):
                    continue
                losses = {}
                for option in record.options:
                    predicted = later[option.name].to_numpy(float)
                    if option.adjustment:
                        predicted = option.adjustment.apply(predicted)
                    losses[option.role, bool(option.adjustment)] = later_loss(record, spec, later.actual, predicted)
                yield f"{table.name} against {rule}, {name}", record, losses


def later_loss(record, spec, actual, predicted):
    if record.headline.metric == "within":
        return (abs(predicted - actual) > spec["acceptable_error"]["absolute"]).mean()
    return loss(spec, "cost", actual.to_numpy(float), predicted)


def outcomes(data_sets):
    for case, record, losses in trials(data_sets):
        chosen = record.recommended
        if not chosen:
            continue
        today = losses["baseline", False]
        model = losses["model", False]
        advised = losses[chosen.role, bool(chosen.adjustment)]
        if chosen.role == "model":
            yield Outcome("A switch raises the later loss", case, advised > today, Goal(at_most=0.1))
            yield Outcome("A switch raises the later loss by a tenth", case, advised > 1.1 * today, Goal(at_most=0.05))
        if record.baseline.outcome == "better":
            forgone = chosen.role == "baseline" and model < 0.9 * advised
            yield Outcome("A proven lead is passed over, and is over a tenth later", case, forgone, Goal(at_most=0.1))
        elif record.baseline.outcome == "unclear" and is_ahead(record):
            yield Outcome("A lead that is visible but unproven is still a lead later", case, model < today)
