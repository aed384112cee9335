import os
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

import regreport
from regreport.cli import run
from regreport.errors import NoPango
from tests.helpers import BIKES, need

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("REGREPORT_TEST_EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in os.environ:
        if name.startswith(("REGREPORT_SMTP", "REGREPORT_ARCHIVE")):
            monkeypatch.delenv(name)


@pytest.fixture
def cli(capsys):
    def call(*arguments):
        capsys.readouterr()
        return Ran(run([str(argument) for argument in arguments]), *capsys.readouterr())

    return call


@pytest.fixture
def small_batches():
    """`with small_batches(rows):` cuts all data that finely."""

    @contextmanager
    def cut(rows):
        with pytest.MonkeyPatch.context() as patch:
            for name, module in list(sys.modules.items()):
                if name.startswith("regreport.") and hasattr(module, "BATCH_ROWS"):
                    patch.setattr(module, "BATCH_ROWS", rows)
            yield

    return cut


@pytest.fixture(scope="session")
def bikes():
    return regreport.evaluate(BIKES / "predictions.csv", BIKES / "spec.yaml")


@pytest.fixture(scope="session")
def pango(bikes):
    """For tests that make a PDF."""
    try:
        return bikes.outputs().pdf
    except NoPango:
        return need(None, "Pango")


@pytest.fixture(scope="session")
def chinese_font(bikes, pango):
    try:
        return bikes.outputs("zh").pdf
    except regreport.SystemFailure:
        return need(None, "a Chinese font")
