"""A real Dask cluster and a real Spark, both on loopback, for any test.

A test asks for `as_dask`, `as_spark` or, to run on each in turn, `as_cluster`, and calls it with a pandas frame and a
number of partitions. Such tests share one xdist process, so that each cluster starts once.
A test that gets one through `request.getfixturevalue` has to be marked `cluster` by hand.
"""

import importlib.util
import os
import sys
from unittest import mock

import pytest

from tests.helpers import ROOT, need, program

FIXTURES = {"dask_client", "spark", "as_cluster"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.cluster)
        if item.get_closest_marker("cluster"):
            item.add_marker(pytest.mark.xdist_group("cluster"))
            item.add_marker(pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore:::pyspark"))


@pytest.fixture(scope="session")
def dask_client(tmp_path_factory):
    need(importlib.util.find_spec("distributed"), "Dask")
    from distributed import Client, LocalCluster

    place = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path_factory.mktemp("dask")}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, scheduler_kwargs=scheduler, **place) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    need(importlib.util.find_spec("pyspark"), "PySpark")
    program("java")
    from pyspark.sql import SparkSession

    folder = tmp_path_factory.mktemp("spark")
    settings = {
        "spark.master": "local[2]",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",  # the quickest to start
        "spark.local.dir": str(folder),
        "spark.sql.warehouse.dir": str(folder / "warehouse"),
        "spark.sql.session.timeZone": "UTC",
        "spark.sql.shuffle.partitions": "3",
        "spark.sql.execution.arrow.pyspark.enabled": "true",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
    }
    environment = {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable, "PYTHONPATH": str(ROOT)}
    with mock.patch.dict(os.environ, environment), pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        session = SparkSession.builder.config(map=settings).getOrCreate()
    yield session
    session.stop()


@pytest.fixture
def as_dask(dask_client):
    import dask
    import dask.dataframe

    with dask.config.set(scheduler=dask_client):
        yield lambda frame, partitions=3: dask.dataframe.from_pandas(frame, npartitions=partitions, sort=False)


@pytest.fixture
def as_spark(spark):
    """The rows are dealt out in turn, so their order changes."""
    return lambda frame, partitions=3: spark.createDataFrame(frame).repartition(partitions)


@pytest.fixture(params=["dask", "spark"])
def as_cluster(request):
    return request.getfixturevalue(f"as_{request.param}")
