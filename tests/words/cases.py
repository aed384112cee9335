"""Generated evaluations, of every action and kind, and the text of their pages."""

import numpy as np
import pandas as pd

import regreport
from regreport.resources import SAMPLES
from regreport.words.budget import labels
from regreport.words.document import Charts, Listing, Paragraph, Table

WORDS = {"name": "delivery time", "unit": "minutes", "row": "delivery", "too_high": "early", "too_low": "late"}
COSTS = [
    None,
    {"over": 1, "under": 4, "currency": "USD", "volume": 50_000},
    {"over": 0.013, "under": 0.013, "currency": "EUR"},
    {"under": 3},
    {"shape": "quadratic"},
    {"over": 0.1, "under": {"free": 5, "per_unit": 0.5, "steps": [{"beyond": 30, "flat": 10}]}, "currency": "USD"},
    {"over": {"column": "holding_cost"}, "under": {"flat": "2%"}, "currency": "USD", "volume": 1e6},
]
FAULTS = ["none", "none", "lean", "segment", "drift", "stretch", "tail", "scale", "copied", "constant", "gaps", "zeros"]


def deliveries(rows=600, fault="none", seed=0, rule=1.5, scale=1.0):
    """`rule` is the size of the errors of today's rule, where the model's is 1."""
    rng = np.random.default_rng(seed)
    usual, error = rng.uniform(20, 90, rows), rng.normal(0, 6, rows)
    day = np.sort(rng.integers(0, 60, rows))
    region, distance = rng.choice(["North", "South", "City_centre"], rows), rng.uniform(0, 2500, rows)
    error *= {
        "segment": np.where(region == "North", 2.5, 1),
        "drift": 0.5 + day / 25,
        "stretch": np.where((day >= 20) & (day < 25), 4, 1),
        "tail": np.where(rng.random(rows) < 0.02, 20, 1),
    }.get(fault, 1)
    actual = np.maximum(usual - error, 1) * (rng.random(rows) < 0.2 if fault == "zeros" else 1)
    predicted = {
        "lean": usual - 9,
        "scale": usual * 60,
        "copied": actual,
        "constant": 0 * usual + 55,
        "gaps": np.where(rng.random(rows) < 0.3, np.nan, usual),
        "zeros": usual * 0.2,
    }.get(fault, usual)
    values = {
        "actual": actual,
        "new_model": predicted,
        "other_model": usual + rng.normal(0, 3, rows),
        "same_day_last_week": actual + rng.normal(0, 6 * rule, rows),
    }
    return pd.DataFrame({name: column * scale for name, column in values.items()}).assign(
        date=pd.Timestamp("2024-03-01") + pd.to_timedelta(day, "D"),
        sales_region=region,
        distance_km=distance,
        holding_cost=rng.uniform(0.1, 2, rows),
        fold=np.arange(rows) % 5 + 1,
    )


def generated(seed):
    """Limits and rivals often lie close to the model's own figures, where rounding is hardest."""
    rng = np.random.default_rng(seed)

    def pick(*choices):
        return choices[rng.integers(len(choices))]

    scale = pick(1, 1, 1, 0.031, 5700)
    data = deliveries(pick(3, 25, 300, 600, 600, 1500), FAULTS[seed % len(FAULTS)], seed, pick(0.6, 1, 1.5, 2), scale)
    mae = float(f"{(data.new_model - data.actual).abs().mean() * pick(0.7, 1, 1.003, 1.5):.3g}")
    spec = {
        "target": pick(WORDS, {}, {"name": "price", "unit": "USD", "row": "home"}),
        "cost": COSTS[seed % len(COSTS)],
        "judge_by": pick(None, None, "percent"),
        "purpose": pick(None, None, None, None, "rank", "total", "explain"),
        "acceptable_error": pick(None, {"absolute": 10 * scale}, {"relative": "25%", "share": "80%"}),
        "targets": pick(None, None, {"mae": mae}, {"mae": mae, "mape": "15%", "r2": 0.8, "mean_error": scale}),
        "columns": {
            "actual": "actual",
            "predicted": pick("new_model", ["new_model", "other_model"]),
            "baseline": pick(None, "same_day_last_week", "same_day_last_week"),
            "time": pick(None, "date"),
            "segments": pick([], ["sales_region"], ["distance_km", "sales_region"]),
            "fold": pick(None, None, "fold"),
        },
    }
    return regreport.evaluate(data, {key: value for key, value in spec.items() if value})


def several(seed, count=3):
    names = [f"wait_{place}" for place in range(count)]
    parts = [deliveries(200, FAULTS[(seed + at) % 7], seed + at).assign(kind=name) for at, name in enumerate(names)]
    spec = {
        "columns": {"actual": "actual", "predicted": "new_model", "output": "kind", "segments": ["sales_region"]},
        "acceptable_error": {"absolute": 14},
        "outputs": {names[0]: {"target": WORDS, "acceptable_error": {"relative": "10%", "share": "80%"}}},
    }
    if seed % 2:
        spec["cost"], spec["columns"]["baseline"] = COSTS[1], "same_day_last_week"
    return regreport.evaluate(pd.concat(parts), spec)


def sample(name, spec="spec.yaml"):
    folder = SAMPLES / name
    if name != "imputation":
        history = next(folder.glob("history.*"), None)
        return regreport.evaluate(folder / "predictions.csv", folder / spec, history=history)
    filled = {method: folder / f"{method}.csv" for method in ("median", "neighbours", "regression")}
    return regreport.imputation.evaluate(
        truth=folder / "truth.csv", masked=folder / "masked.csv", filled=filled, spec=folder / spec
    )


def answered(page, opening):
    (question,) = (each for each in page.questions if each.ask.startswith(opening))
    return question


def block_texts(block):
    if isinstance(block, Charts):
        return [text for chart in block.charts for text in labels(chart)]
    if isinstance(block, Table):
        rows = [" | ".join(row) for row in (block.head, *block.visible)]
        return [block.caption, *rows, block.note] if block.visible else []
    return (
        [] if isinstance(block, Listing) else [block.lead, block.text] if isinstance(block, Paragraph) else [block.text]
    )


def page_one_texts(doc):
    page = doc.summary
    texts = [doc.title, doc.subtitle, page.verdict, page.reasons]
    texts += [text for tile in page.tiles for text in (tile.label, tile.value, *tile.notes)]
    for question in page.questions:
        texts += [f"{question.ask} {question.answer}", *block_texts(Charts(question.charts)), *question.text]
        texts += block_texts(question.table) if question.table else []
    return [text for text in [*texts, *(t for step in page.steps for t in block_texts(step)), *page.notes] if text]


def section_texts(doc, appendix=False):
    blocks = [block for each in doc.sections if (each.id == "appendix") == appendix for block in each.blocks]
    return [text for block in blocks for text in block_texts(block) if text]
