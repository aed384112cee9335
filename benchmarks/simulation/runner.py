"""A case is a trial that is run many times, with a goal for how often each of its outcomes comes about."""

import importlib
import math
import pkgutil
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from benchmarks import simulation


@dataclass(frozen=True)
class Goal:
    at_least: float = 0
    at_most: float = 1

    def __str__(self):
        return f" (≥ {self.at_least:.0%})" * (self.at_least > 0) + f" (≤ {self.at_most:.0%})" * (self.at_most < 1)


@dataclass(frozen=True)
class Case:
    name: str  # it also seeds the draws
    trial: Callable[[np.random.Generator], Mapping[str, bool]]  # one run; a function of a module, or a partial of one
    goals: Mapping[str, Goal]  # by outcome. Neighbouring cases with equal goals share a table

    def rates(self, runs):
        rng = np.random.default_rng(zlib.crc32(self.name.encode()))
        outcomes = [self.trial(rng) for _ in range(runs)]
        return {name: sum(bool(each[name]) for each in outcomes) / runs for name in self.goals}

    def missed(self, rates, runs=math.inf):
        """The outcomes that fall short; given the number of runs, only by more than their luck explains."""

        def luck(goal):
            return 2.5 * math.sqrt(goal * (1 - goal) / runs) + 1 / runs

        return [
            name
            for name, goal in self.goals.items()
            if not goal.at_least - luck(goal.at_least) <= rates[name] <= goal.at_most + luck(goal.at_most)
        ]


def topics():
    names = [each.name for each in pkgutil.iter_modules(simulation.__path__) if not each.name.startswith("_")]
    modules = {name: importlib.import_module(f"{simulation.__name__}.{name}") for name in names}
    return {name: module.CASES for name, module in modules.items() if hasattr(module, "CASES")}


def table(cases, rates):
    goals = cases[0].goals
    lines = [["Case", *(f"{name}{goal}" for name, goal in goals.items())], ["---"] * (len(goals) + 1)]
    for case, own in zip(cases, rates, strict=True):
        lines.append([case.name, *(f"{own[name]:.1%}" + ", missed" * (name in case.missed(own)) for name in goals)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
