import pytest

from benchmarks.simulation.runner import Case, Goal, table, topics

RUNS = 6


@pytest.mark.parametrize(
    "case", [pytest.param(case, id=f"{topic}: {case.name}") for topic, cases in topics().items() for case in cases]
)
def test_a_few_runs_come_as_near_the_goals_as_their_luck_allows(case):
    rates = case.rates(RUNS)
    assert not case.missed(rates, RUNS), rates


def test_a_missed_goal_is_marked():
    case = Case("A coin", lambda rng: {"Heads": rng.random() < 0.5}, {"Heads": Goal(at_least=0.95)})
    assert case.missed(case.rates(100), 100) == ["Heads"]
    assert table([case], [{"Heads": 0.5}]) == "| Case | Heads (≥ 95%) |\n| --- | --- |\n| A coin | 50.0%, missed |"
