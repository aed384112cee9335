import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_wine
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.model_selection import KFold, StratifiedKFold, cross_validate
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import regreport
from regreport import InputError, imputation
from regreport.resources import SAMPLES
from tests.helpers import page_one, text_of, values

WINE = SAMPLES / "imputation"
TRUTH, MASKED = (pd.read_csv(WINE / f"{name}.csv") for name in ("truth", "masked"))
FILLED = {name: pd.read_csv(WINE / f"{name}.csv") for name in ("regression", "neighbours", "median")}
ORACLES = {
    "rmse": sk.root_mean_squared_error,
    "mse": sk.mean_squared_error,
    "mae": sk.mean_absolute_error,
    "mape": sk.mean_absolute_percentage_error,
    "r2": sk.r2_score,
}


def evaluate(**changes):
    return imputation.evaluate(**{"truth": TRUTH, "masked": MASKED, "filled": FILLED} | changes)


def test_only_hidden_cells_are_scored_and_the_figures_match_scikit_learn():
    record = evaluate().to_dict()
    for name in TRUTH:
        hidden = MASKED[name].isna()
        expected = {id: score(TRUTH[name][hidden], FILLED["neighbours"][name][hidden]) for id, score in ORACLES.items()}
        assert {id: values(record["outputs"][name])[id] for id in ORACLES} == pytest.approx(expected, rel=1e-9)
    spread = (TRUTH - TRUTH.mean()).abs().mean()
    own, simple = (
        ((t - TRUTH).abs() / spread).sum().sum() for t in (FILLED["neighbours"], MASKED.fillna(MASKED.mean()))
    )
    assert record["headline"]["value"] == pytest.approx(own / simple)
    outcomes = {each["name"]: each["outcome"] for each in record["comparisons"]}
    assert outcomes == {"regression": "better", "median": "better", "constant": "better"}
    assert "Fill the gaps with “neighbours”" in str(evaluate())


def test_rescaling_an_attribute_changes_no_ranking_or_verdict():
    def summary(factor):
        def scaled(frame):
            return frame.assign(hue=frame.hue * factor)

        tables = {name: scaled(frame) for name, frame in FILLED.items()}
        spec = {"acceptable_error": {"relative": "30%"}}
        record = evaluate(truth=scaled(TRUTH), masked=scaled(MASKED), filled=tables, spec=spec).record
        methods = [(round(m.score.value, 9), m.against_simple, m.against_best) for m in record.imputation.methods]
        return methods, record.imputation.best, record.verdict, [output.verdict for output in record.outputs.values()]

    assert summary(1000) == summary(1)


def test_categories_are_judged_by_accuracy_and_none_can_be_one():
    truth = pd.DataFrame({"garage": ["None", "Single", "None", "Double"] * 10, "code": [1, 2, 3, 1] * 10})
    masked = truth.mask(pd.DataFrame({"garage": np.arange(40) < 4, "code": np.arange(40) > 35}))
    filled = masked.fillna({"garage": "None", "code": 2})
    record = evaluate(truth=truth, masked=masked, filled=filled, categorical=["code"]).to_dict()
    assert [values(output) for output in record["outputs"].values()] == [{"accuracy": 0.5}, {"accuracy": 0.25}]


def test_unfilled_and_changed_cells_are_reported():
    sloppy = FILLED["neighbours"].assign(ash=MASKED.ash)
    sloppy.loc[0, "alcohol"] += 1
    result = evaluate(filled={"sloppy": sloppy}, spec={"acceptable_error": {"relative": "900%"}})
    assert f"It left {MASKED.ash.isna().sum()} of the cells empty" in page_one(result)
    assert "also changed 1 of the known values" in page_one(result)
    assert result.verdict == "unclear"


def test_the_best_method_is_the_one_judged():
    spec = {"acceptable_error": {"relative": "900%", "share": 0.5}}
    among_others, alone = evaluate(spec=spec), evaluate(spec=spec, filled={"neighbours": FILLED["neighbours"]})
    assert "Fill the gaps with “neighbours”" in str(among_others)
    assert among_others.record.outputs == alone.record.outputs


def test_the_mean_is_not_said_to_beat_itself():
    assert "Keep the simple fill: no method does better" in str(evaluate(filled=SimpleImputer().fit_transform(MASKED)))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"filled": TRUTH[:-1]}, "has 177 rows, but truth has 178"),
        ({"masked": MASKED.rename(columns={"ash": "dust"})}, "only one has 'ash', 'dust'"),
        ({"filled": TRUTH.to_numpy()[:, :5]}, "same columns"),
        ({"truth": MASKED, "masked": TRUTH}, "swapped"),
        ({"masked": MASKED.to_numpy()[::-1]}, "same order"),
        ({"filled": FILLED["median"].to_numpy()[::-1]}, "another order"),
        ({"filled": {}}, "at least one method"),
    ],
)
def test_tables_that_do_not_match_are_refused(changes, said):
    with pytest.raises(InputError, match=re.escape(said)):
        evaluate(**changes)


def test_true_and_false_survive_masking():
    truth = pd.DataFrame({"x": [1.0, 2, 3, 4], "flag": [True, False, True, True]})
    record = evaluate(truth=truth, masked=truth.mask(np.eye(4, 2, dtype=bool)), filled=truth.astype(float)).to_dict()
    assert values(record["outputs"]["flag"]) == {"accuracy": 1}


def test_output_that_is_still_scaled_is_not_ranked():
    with pytest.raises(InputError, match=r"'knn': most known values .* still scaled"):
        imputation.experiment(TRUTH, {"knn": make_pipeline(StandardScaler(), KNNImputer())}, rates=0.1)


def test_a_classifier_can_pick_columns_by_name_and_is_named_when_it_fails():
    def downstream(column):
        classifier = make_pipeline(make_column_transformer((StandardScaler(), [column])), GaussianNB())
        data = MASKED.assign(kind=load_wine().target)
        return imputation.downstream(data, {"knn": KNNImputer()}, label="kind", classifier=classifier)

    assert downstream("proline").record.imputation.classifier == "ColumnTransformer > GaussianNB"
    with pytest.raises(InputError, match="The classifier cannot work"):
        downstream("absent")


def test_history_says_that_the_methods_differ(pango):
    archive, spec = regreport.Archive("a.db"), {"title": "Wine", "acceptable_error": {"relative": "1%"}}
    for names in (["median"], ["median", "neighbours"]):
        archive.add(evaluate(filled={name: FILLED[name] for name in names}, spec=spec))
    text = archive.history("Wine").content(".md").decode()
    assert "| Improve it | 34% smaller |" in text
    assert "Not like for like: the methods compared" in text


def test_a_row_with_every_value_hidden_survives_a_file():
    for name, text in (("t", "1,5\n2,6\n3,9\n"), ("m", "1,5\n,\n3,9\n\n"), ("f", "1,5\n4,6\n3,9\n")):
        Path(f"{name}.csv").write_text("a,b\n" + text)
    assert values(evaluate(truth="t.csv", masked="m.csv", filled="f.csv").to_dict()["outputs"]["a"])["mae"] == 2


def test_the_command_mails_and_archives_like_any_other(cli, pango):
    tables = ["--truth", WINE / "truth.csv", "--masked", WINE / "masked.csv", "--filled", WINE / "median.csv"]
    ran = cli("imputation", *tables, WINE / "neighbours.csv", "-o", "r.eml", "--archive", "a.db")
    (entry,) = regreport.Archive("a.db").list()
    assert (ran.status, "Fill the gaps with “neighbours”" in ran.out) == (0, True)
    assert cli("send", entry["id"], "--archive", "a.db", "--to", "a@example.com", "--dry-run", "m.eml").status == 0


def test_the_experiment_matches_a_loop_written_by_hand():
    result = imputation.experiment(TRUTH, {"knn": KNNImputer()}, rates=[0.4, 0.2], folds=3, seed=7)
    for rate in result.record.imputation.rates:
        masked, each = TRUTH.mask(np.random.default_rng(7).random(TRUTH.shape) < rate.rate), []
        for train, test in KFold(3, shuffle=True, random_state=7).split(masked):
            filled = KNNImputer().fit(masked.iloc[train]).transform(masked.iloc[test])[:, -1]
            hidden = masked.proline.iloc[test].isna()
            each.append(sk.root_mean_squared_error(TRUTH.proline.iloc[test][hidden], filled[hidden]))
        assert rate.attributes["knn"]["proline"]["rmse"] == pytest.approx(np.mean(each), rel=1e-9)
    assert result.id == imputation.experiment(TRUTH, {"knn": KNNImputer()}, rates=[0.2, 0.4], folds=3, seed=7).id


class Spy:
    """Every value in its table is unique, so values tell which rows it has seen."""

    calls = []

    def __init__(self, guess):
        self.guess = guess

    def fit(self, frame):
        self.seen = set((frame.stack().dropna() // 10).astype(int))
        self.columns = list(frame)

    def transform(self, frame):
        Spy.calls.append((self.guess, self.seen, set((frame.stack().dropna() // 10).astype(int)), self.columns))
        return frame.fillna(self.guess)


NUMBERED = pd.DataFrame(np.arange(120)[:, None] * 10.0 + np.arange(8)).add_prefix("c")


def test_no_held_out_row_reaches_fit_and_settings_are_chosen_without_it():
    Spy.calls.clear()
    result = imputation.experiment(NUMBERED, {"spy": {"far": Spy(1e6), "near": Spy(600)}}, rates=0.2, folds=4)
    assert result.record.imputation.methods[0].settings == ["near"] * 4
    assert len(Spy.calls) == 12
    for fold in range(4):
        *choosing, (guess, trained, tested, _) = Spy.calls[3 * fold : 3 * fold + 3]
        assert (guess, len(trained), len(tested), trained & tested) == (600, 90, 30, set())
        assert all(not seen & shown and seen | shown == trained for _, seen, shown, _ in choosing)


def test_downstream_matches_cross_validate_and_says_it_is_indirect():
    labels = load_wine().target
    result = imputation.downstream(
        MASKED.assign(kind=labels), {"knn": KNNImputer()}, label="kind", classifier=GaussianNB()
    )
    scoring = {"accuracy": "accuracy", **{name: f"{name}_macro" for name in ("precision", "recall", "f1")}}
    found = result.record.imputation
    for method, imputer in ((found.methods[0], KNNImputer()), (found.simple, SimpleImputer())):
        folds = StratifiedKFold(5, shuffle=True, random_state=0)
        scores = cross_validate(make_pipeline(imputer, GaussianNB()), MASKED, labels, cv=folds, scoring=scoring)
        assert method.metrics == pytest.approx({name: scores[f"test_{name}"].mean() for name in scoring}, rel=1e-9)
    assert "which fill helps, not which is right" in text_of(result.outputs().html)


def test_downstream_fits_inside_the_folds_and_hides_the_label():
    Spy.calls.clear()
    data = NUMBERED.mask(NUMBERED % 7 == 0).assign(kind=["a", "b"] * 60)
    imputation.downstream(data, {"spy": Spy(0)}, label="kind", classifier=GaussianNB(), folds=4)
    assert [(len(seen), seen & shown, "kind" in names) for _, seen, shown, names in Spy.calls[1::2]] == [
        (90, set(), False)
    ] * 4


@pytest.mark.parametrize(
    "changes", [{"rates": 20}, {"rates": []}, {"folds": 1}, {"imputers": {"x": object()}}, {"imputers": []}]
)
def test_a_wrong_experiment_is_refused(changes):
    with pytest.raises(InputError):
        imputation.experiment(**{"data": TRUTH, "imputers": {"mean": SimpleImputer()}} | changes)


def test_cost_columns_come_from_the_complete_table():
    first, price = TRUTH.columns[:2]
    spec = {"cost": {"over": {"column": price}, "under": {"flat": "2%"}}}
    errors = (FILLED["median"][first] - TRUTH[first])[MASKED[first].isna()]
    expected = (errors.clip(0) * TRUTH[price] + (errors < 0) * 0.02 * TRUTH[first]).mean()
    result = evaluate(filled=FILLED["median"], spec=spec)
    assert values(result.to_dict()["outputs"][first])["cost"] == pytest.approx(expected)
    assert result.id in result.outputs().html
    assert imputation.experiment(TRUTH[[first, price]], {"m": SimpleImputer()}, spec=spec).record.outputs[first].costs
    with pytest.raises(InputError, match=r"row 1, .* is not a cost"):
        imputation.experiment(-TRUTH, {"m": SimpleImputer()}, spec=spec)
    with pytest.raises(InputError, match="a cost column holds amounts"):
        imputation.experiment(TRUTH.assign(**{price: "5%"}), {"m": SimpleImputer()}, spec=spec)


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ({"cost": {"over": {"column": "absent"}}}, "no column 'absent'"),
        ({"gate": {"no_worse_in": "ash"}}, "no segments"),
        ({"report": {"top": "ash"}}, "report.top"),
    ],
)
def test_keys_that_imputation_cannot_follow_are_refused(spec, said):
    with pytest.raises(InputError, match=said):
        evaluate(spec=spec)


def test_a_gate_holds_the_best_method_to_a_least_gain_over_the_simple_fill():
    gain = 1 - evaluate().record.headline.value
    results = [evaluate(spec={"gate": {"beat_baseline": float(least)}}) for least in (gain / 4, gain, 0.9)]
    assert [each.decision for each in results] == ["use", "test_more", "keep_current"]
    assert "90%" in page_one(results[-1])
