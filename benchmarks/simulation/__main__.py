"""Prints the rates in docs/reliability.md, and exits with 1 on a missed goal."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby

from benchmarks.simulation.runner import Case, table, topics


def main():
    known = topics()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.simulation", description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"of {', '.join(known)}; all by default")
    parser.add_argument("--runs", type=int, default=1000, help="of each case")
    parser.add_argument("--only", default="", help="cases whose name holds this text")
    parser.add_argument("--jobs", type=int, help="processes; one for each core by default")
    args = parser.parse_args()
    if unknown := set(args.topics) - set(known):
        parser.error(f"there is no topic {unknown.pop()}")
    missed = False
    with ProcessPoolExecutor(args.jobs) as pool:
        for topic in args.topics or known:
            chosen = [case for case in known[topic] if args.only in case.name]
            for _, alike in groupby(chosen, lambda case: case.goals):
                cases = list(alike)
                rates = list(pool.map(partial(Case.rates, runs=args.runs), cases))
                missed |= any(case.missed(own) for case, own in zip(cases, rates, strict=True))
                print(f"{topic}, {args.runs:,} runs\n\n{table(cases, rates)}\n", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
