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
