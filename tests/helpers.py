import html
import io
import os
import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader

import regreport
from regreport.batch import Batch, Dataset
from regreport.engine.local import Local
from regreport.measures.sample import measure
from regreport.spec import load_spec

ROOT = Path(__file__).parent.parent
BIKES = ROOT / "sample_data" / "bikes"
ODD_TEXTS = ["$10-$20", "<b>x</b>", "{{ 7*7 }}", "a|b", "{value}"]


def table(rows=1000, noise=5.0, seed=0):
    """A faultless model: right on average at every size, with normal errors."""
    rng = np.random.default_rng(seed)
    predicted = rng.uniform(50, 150, rows)
    return pd.DataFrame({"actual": predicted + rng.normal(0, noise, rows), "predicted": predicted})


def noise(rows=1000, seed=1):
    return np.random.default_rng(seed).normal(size=rows)


def with_rule(rows=2000, spread=10):
    return table(rows).assign(old=lambda d: d.predicted + spread * noise(rows, 2))


def slow_movers(rows=2000):
    """The true mean of counts that are mostly zero."""
    rng = np.random.default_rng(0)
    mean = rng.gamma(1.5, 0.17, rows)
    return pd.DataFrame({"actual": rng.poisson(mean).astype(float), "predicted": mean})


def in_batches(actual, predicted, statistic, spec=None, size=10**9, **amounts):
    """Runs one statistic of the core on its own."""
    amounts = {name: np.asarray(values) for name, values in amounts.items()}
    whole = Batch(np.asarray(actual), {"model": np.asarray(predicted)}, np.arange(len(actual)), amounts=amounts)
    batches = [whole.take(whole.row[start : start + size]) for start in range(0, len(actual), size)]
    return measure(Dataset(Local.of(batches), ["model"]), load_spec(spec), statistic)


def differences(golden, now, place="", intervals=1e-9):
    """Where `now` lacks or changes something that `golden` has. It may hold more."""
    if isinstance(golden, dict) and isinstance(now, dict):
        return [
            each
            for key, value in golden.items()
            for each in differences(value, now.get(key), f"{place}.{key}", intervals)
        ]
    if isinstance(golden, list) and isinstance(now, list) and len(golden) == len(now):
        pairs = enumerate(zip(golden, now, strict=True))
        return [each for index, pair in pairs for each in differences(*pair, f"{place}[{index}]", intervals)]
    tolerance = intervals if "interval" in place else 1e-9
    same = now == (pytest.approx(golden, rel=tolerance) if isinstance(golden, float) else golden)
    return [] if same else [f"{place}: {golden!r} became {now!r}"]


def judged(data, **spec):
    return regreport.evaluate(data, spec).to_dict()


def pair(actual, predicted, **spec):
    return regreport.evaluate(actual=actual, predicted=predicted, spec=spec)


def values(record):
    return {name: metric["value"] for name, metric in record["metrics"].items()}


def codes(record):
    return {finding["code"] for finding in record["findings"]}


def page_one(result, language=None):
    return result.outputs(language).content(".md").decode()


def text_of(markup):
    """What a reader sees, chart labels and alternative texts included."""
    visible = re.sub(r"<style.*?</style>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", visible)).split())


def pdf_pages(content):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(content)).pages]


def need(found, what):
    """CI installs every outside tool, and sets REGREPORT_TEST_ALL so that none of their tests is skipped."""
    if not found:
        (pytest.fail if os.environ.get("REGREPORT_TEST_ALL") else pytest.skip)(f"needs {what}")
    return found


def program(name):
    return need(shutil.which(name), name)
