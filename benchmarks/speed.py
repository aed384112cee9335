"""Whole-process time and memory of regreport beside its peers; prints the tables in docs/performance.md.

    python -m benchmarks.speed [peers] [growth] [huge] [start]

Data and the peers' environments are kept in .tools/speed, and take about 6 GB. Needs Linux or macOS.
"""

import compileall
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
WORK = HERE.parent / ".tools" / "speed"
REGREPORT = Path(sys.executable).with_name("regreport")
PEERS = {"skore": ["skore==0.28.*"], "evidently": ["evidently==0.7.23", "pandas<3"]}
NO_TELEMETRY = {"DO_NOT_TRACK": "1", "EVIDENTLY_DISABLE_TELEMETRY": "1"}
MILLION = 1_000_000


@dataclass(frozen=True)
class Cost:
    seconds: float
    gib: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.gib:.2f} GiB"


def measure(*commands, runs=5):
    """The median of each. Commands take turns, so that a slow spell of the machine hits them all."""
    samples = [[] for _ in commands]
    for _ in range(runs):
        for command, own in zip(commands, samples, strict=True):
            with (WORK / "last.log").open("w") as log:
                start = time.perf_counter()
                process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | NO_TELEMETRY)
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit(f"{command} failed; see {WORK / 'last.log'}")
            own.append((time.perf_counter() - start, usage.ru_maxrss / 2 ** (30 if sys.platform == "darwin" else 20)))
    return [Cost(*map(statistics.median, zip(*own, strict=True))) for own in samples]


def aside(function, *arguments, **options):
    """In a process of its own, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_call, function, arguments, options).result()


def _call(function, arguments, options):
    from benchmarks import data

    return getattr(data, function)(WORK / "data", *arguments, **options)


def report(files, *extensions):
    outputs = [part for extension in extensions or ["html"] for part in ("-o", WORK / f"report.{extension}")]
    return [REGREPORT, "report", files[0], "--spec", files[1], *outputs]


def peer(name, data, *more):
    python = WORK / name / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", WORK / name], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--compile", *PEERS[name]], check=True)
    return [python, HERE / "peers" / f"with_{name}.py", data, WORK / f"{name}.html", *more]


def target(what, measured, most, unit=""):
    print(f"| {what} | {measured:.2f}{unit} | {most:g}{unit} | {'met' if measured <= most else '**missed**'} |")


def peers():
    sizes, found, weights = (1000, MILLION, 10 * MILLION), {}, {}
    names = ["regreport, HTML", "regreport, HTML and PDF", "skore, report", "skore, metrics table", "`read_csv`"]
    for rows in sizes:
        files = aside("make", rows)
        bare = [sys.executable, "-c", "import sys, pandas; pandas.read_csv(sys.argv[1])", files[0]]
        skore = peer("skore", files[0]), peer("skore", files[0], "metrics")
        found[rows] = measure(report(files), report(files, "html", "pdf"), *skore, bare)
        found[rows] += measure(peer("evidently", files[0]), runs=3 if rows <= MILLION else 1)
        measure(report(files, "html", "pdf", "json"), runs=1)
        weights[rows] = {kind: (WORK / f"report.{kind}").stat().st_size for kind in ("html", "pdf", "json")}
    print("| Rows | " + " | ".join(f"{rows:,}" for rows in sizes) + " |\n|---|---|---|---|")
    for place, name in enumerate([*names, "Evidently"]):
        print(f"| {name} | " + " | ".join(str(found[rows][place]) for rows in sizes) + " |")
    print("\n| Target | Measured | At most | |\n|---|---|---|---|")
    for rows, most in zip(sizes, (0.8, 0.8, 0.6), strict=True):
        html, both, skore = found[rows][:3]
        target(f"HTML at {rows:,} rows, over skore's time", html.seconds / skore.seconds, most)
        extra = (both.seconds - html.seconds) / found[1000][2].seconds
        target(f"Extra time for the PDF at {rows:,} rows, over skore's time at 1,000", extra, 0.6)
    target("Memory at 10 million rows", found[10 * MILLION][1].gib, 1.5, " GiB")
    for kind in weights[1000]:
        each = [weights[rows][kind] for rows in sizes]
        target(f"Largest {kind.upper()} ({max(each) / 1000:.0f} KB) over smallest", max(each) / min(each), 1.5)


def growth():
    for what, key, few in (
        ("segment values", "regions", 120),
        ("rivals", "rivals", 2),
        ("unused columns", "unused", 10),
    ):
        small, large = measure(*(report(aside("make", MILLION, **{key: count})) for count in (few, 10 * few)), runs=3)
        target(f"Time with {10 * few:,} {what} over {few}, at 1 million rows", large.seconds / small.seconds, 10)
    (none,) = measure(report(aside("make", MILLION)), runs=3)
    target("Memory with 100 unused columns over none", large.gib / none.gib, 1.1)


def huge():
    (large,) = measure(report(aside("make", 10 * MILLION, "parquet")), runs=3)
    (largest,) = measure(report(aside("make", 100 * MILLION, "parquet")), runs=3)
    times = f"{largest.seconds:.0f} s) over 10 million ({large.seconds:.1f} s"
    target(f"Time for 100 million rows of Parquet ({times})", largest.seconds / large.seconds, 13)
    target("Memory at 100 million rows", largest.gib, 16, " GiB")


def start():
    listing = [REGREPORT, "archive", "list", "--archive", aside("make_archive", 10_000)]
    helped, pandas, listed = measure([REGREPORT, "--help"], [sys.executable, "-c", "import pandas"], listing, runs=21)
    target(f"`regreport --help` ({helped.seconds:.2f} s) over importing pandas", helped.seconds / pandas.seconds, 0.5)
    target("Listing 10,000 archived records over `regreport --help`", listed.seconds / helped.seconds, 2)


if __name__ == "__main__":
    (WORK / "data").mkdir(parents=True, exist_ok=True)
    compileall.compile_dir(HERE.parent / "regreport", quiet=1)
    for part in (peers, growth, huge, start):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
