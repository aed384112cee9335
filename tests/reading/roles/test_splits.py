import pytest

from regreport import InputError
from regreport.batch import TEST, TRAIN, UNLABELLED, VALIDATION
from regreport.reading.roles.splits import split_code
from tests.reading.roles.casting import columns, cycle, near


def with_column(name, *labels):
    return near("actual,predicted", **{name: cycle(*labels)})


def split_codes(labels, column):
    return [split_code(column, label) for label in labels]


def test_labels():
    labels = [
        "train_2020",
        "Test (2021)",
        "val1",
        "hold-out",
        "In-sample",
        "测试集",
        "trainset",
        "",
        "not_train",
        "bus",
    ]
    assert split_codes(labels, "part") == [TRAIN, TEST, VALIDATION, TEST, TRAIN, TEST, TRAIN, UNLABELLED, None, None]
    assert split_codes(["true", "0"], "is_test") == [TEST, TRAIN]
    assert split_codes(["true", "0"], "training") == [TRAIN, TEST]


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("period", ["train_2020", "test_2021"]),
        ("phase", ["2019 training", "2020 training", "2021-Q1 test"]),
        ("split", ["train_early", "test_late"]),
        ("set", ["train"]),
        ("is_test", [True, False]),
        ("isTrain", [0, 1]),
    ],
)
def test_a_split_is_found(name, labels):
    assert columns(with_column(name, *labels))["split"] == name


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("mode", ["train", "bus"]),
        ("course", ["strength training", "fitness test", "yoga"]),
        ("has_training", ["yes", "no"]),
        ("is_valid", [True, False]),
        ("training", [0, 5, 20]),
        ("test_set", [0, 1, 2]),
    ],
)
def test_an_input_is_no_split(name, labels):
    assert "split" not in columns(with_column(name, *labels))


@pytest.mark.parametrize(
    ("name", "labels"), [("training", ["yes", "no"]), ("test", [0, 1]), ("what", ["train ticket", "blood test"])]
)
def test_what_may_be_either_is_a_question(name, labels):
    data = with_column(name, *labels)
    with pytest.raises(InputError, match=f"split: {name}.*null to judge every row"):
        columns(data)
    assert "split" not in columns(data, columns={"split": None}) | columns(data, columns={"segments": name})
