"""Whatever comes in, a report comes out or an InputError does; never a traceback."""

import contextlib
import json
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from hypothesis import given
from hypothesis import strategies as st

import regreport
from regreport.measures.metrics import METRICS
from regreport.spec import Spec, load_spec
from tests.helpers import table

NUMBERS = st.one_of(st.integers(-3, 9), st.floats(-1e6, 1e6), st.floats(), st.sampled_from([1e12, 1e-9, 1e29, 0.1]))
PRICES = st.sampled_from([0, 1, 3, 0.001, 1e9])
BOUNDS = st.fixed_dictionaries({}, optional={"absolute": PRICES, "relative": st.sampled_from([0, 0.2, "300%"])})
MONEY = {"currency": st.sampled_from(["USD", "points"]), "volume": PRICES}
AMOUNTS = st.one_of(PRICES, st.sampled_from(["10%", {"column": "weight"}]))
RULES = st.fixed_dictionaries(
    {"flat": AMOUNTS},
    optional={"free": AMOUNTS, "per_unit": PRICES, "cap": AMOUNTS, "steps": st.just([{"beyond": 5, "flat": 9}])},
)
SPECS = st.fixed_dictionaries(
    {"language": st.sampled_from(["en", "zh"])},
    optional={
        "purpose": st.sampled_from(["rank", "explain", "total"]),
        "judge_by": st.just("percent"),
        "headline": st.sampled_from(list(METRICS)),
        "target": st.fixed_dictionaries({"unit": st.sampled_from(["USD", "%", "kg", "€"])}),
        "cost": st.one_of(
            st.fixed_dictionaries(
                {"over": PRICES, "under": PRICES, "shape": st.sampled_from(["linear", "quadratic", "per_miss"])},
                optional=MONEY,
            ),
            st.fixed_dictionaries({"over": RULES, "under": RULES}, optional=MONEY),
        ),
        "acceptable_error": st.fixed_dictionaries(
            {"absolute": PRICES}, optional={"share": st.sampled_from([1, 0.5]), "over": BOUNDS.filter(bool)}
        ),
        "targets": st.dictionaries(st.sampled_from(list(METRICS)), st.sampled_from([0, 0.5, 1]), max_size=3),
    },
)
ROLES = {
    "baseline": "other",
    "time": "step",
    "group": "kind",
    "segments": ["kind", "other"],
    "weight": "weight",
    "fold": "kind",
    "output": "half",
    "interval": {"lower": "other", "upper": "weight", "level": 0.9},
}
CELLS = st.sampled_from(
    ["1", "2.5", "-3", "1,5", "1,234", "$4", "7%", "", " ", "NA", "Total", "x", '"', '"a,b"', "[3]", "1e400",
     "2024-01-31", "03/04/2025", "test", "train", "\0", "１２", "(5)", "99999999999999999999", "0001-01-01", "é"]
)  # fmt: skip


def survives(call):
    try:
        result = call()
    except regreport.InputError:
        return
    json.dumps(result.to_dict(), allow_nan=False)
    result.save("r.json")
    assert regreport.load("r.json").record.headline == result.record.headline
    assert result.outputs().html.endswith("</html>\n")


@given(
    st.lists(st.tuples(NUMBERS, NUMBERS, NUMBERS), min_size=1, max_size=12),
    st.sampled_from([1, 7, 60]),
    st.sampled_from([0, 0, 0.3, 5]),
    SPECS,
    st.sets(st.sampled_from(list(ROLES))),
)
def test_any_numbers_under_any_spec(rows, copies, jitter, spec, roles):
    numbers = np.tile(np.array(rows, float), (copies, 1))
    with np.errstate(all="ignore"):
        numbers += jitter * np.random.default_rng(0).normal(size=numbers.shape)
    step = np.arange(len(numbers))
    data = pd.DataFrame(numbers, columns=["actual", "predicted", "other"])
    data = data.assign(step=step // 2, kind=step % 7, half=step % 2, weight=step % 5 / 2)
    survives(lambda: regreport.evaluate(data, spec | {"columns": {role: ROLES[role] for role in roles}}))


@given(
    st.lists(st.lists(st.one_of(CELLS, st.sampled_from("123")), min_size=2, max_size=4), max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "gb18030"]),
    st.sampled_from([None, "time", "group", "segments", "weight", "split", "fold", "output", "baseline"]),
)
def test_any_text_table(rows, delimiter, encoding, role):
    lines = [delimiter.join(row) for row in (["actual", "predicted", "extra", "more"], *rows)]
    Path("data.csv").write_bytes("\n".join(lines).encode(encoding))
    survives(lambda: regreport.evaluate("data.csv", {"columns": {role: "extra"} if role else {}}))


STARTS = [
    b"",
    b"actual,predicted\n1,2\n",
    b"PAR1",
    b"PK\x03\x04",
    b"\x1f\x8b",
    b'{"actual": 1, "predicted":',
    b"%PDF",
    b"\xff\xfe",
]


@given(st.sampled_from(STARTS), st.binary(max_size=60))
def test_any_bytes_as_data_spec_or_record(start, rest):
    Path("file").write_bytes(start + rest)
    survives(lambda: regreport.evaluate("file"))
    survives(lambda: regreport.evaluate(table(5), "file"))
    survives(lambda: regreport.load("file"))


KEYS = st.sampled_from(
    [*Spec.model_fields, "over", "under", "absolute", "share", "mae", "name", "logo", "time", "encoding"]
)
TREES = st.recursive(
    st.one_of(st.none(), st.booleans(), NUMBERS, st.text(max_size=5), CELLS),
    lambda inner: st.one_of(st.lists(inner, max_size=2), st.dictionaries(KEYS, inner, max_size=3)),
)


@given(st.dictionaries(KEYS, TREES, max_size=2))
def test_any_spec(tree):
    Path("spec.yaml").write_text(yaml.safe_dump(tree))
    for source in (tree, "spec.yaml"):
        with contextlib.suppress(regreport.InputError):
            assert isinstance(load_spec(source), Spec)
            survives(lambda: regreport.evaluate(table(5), source))  # noqa: B023
