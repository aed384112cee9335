"""What a column's name says about it."""

import re
import unicodedata

_ACTUAL = {"actual", "actuals", "true", "truth", "real", "observed", "obs", "measured", "ytrue", "groundtruth"}
_PREDICTED = {
    "predicted", "prediction", "predictions", "pred", "preds", "predict", "forecast", "forecasted", "forecasts", "fcst",
    "yhat", "hat", "ypred", "estimate", "estimated", "fitted",
}  # fmt: skip
_MAYBE_ACTUAL = {"y", "y test", "target", "label"}
_DERIVED = {
    "error", "errors", "err", "diff", "difference", "delta", "residual", "resid", "abs", "absolute", "ape", "vs",
    "lower", "upper", "lo", "hi", "low", "high", "min", "max", "std", "sd", "se", "var", "variance", "interval", "ci",
    "id", "date", "horizon", "version", "name", "ratio", "accuracy", "is", "flag", "lag", "prev", "previous", "estate",
    "minus", "last", "prior",
}  # fmt: skip
_CODE = {"id", "code", "no", "nr", "zip", "postcode", "store", "shop", "site", "sku", "region", "branch", "district"}


def words(name: str) -> list[str]:
    """`yTrue`, `y_true` and `Y True` are the same two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name))
    return re.findall(r"[^\W\d_]+|\d+", spaced.casefold())


def _kind(name: str) -> tuple[bool, bool]:
    found = set(words(name))
    if found & _DERIVED or re.search("误差|偏差|差值|上限|下限|日期|时间", name):
        return False, False
    return bool(found & _ACTUAL or re.search("真实|实际|实测", name)), bool(found & _PREDICTED or "预测" in name)


def is_actual(name: str) -> bool:
    return _kind(name) == (True, False)


def is_predicted(name: str) -> bool:
    return _kind(name) == (False, True)


def may_be_actual(name: str) -> bool:
    return " ".join(words(name)) in _MAYBE_ACTUAL


def subject(name: str) -> list[str]:
    """What a predicted column is a prediction of: `price` for `price_pred`."""
    return [word for word in words(name.casefold().replace("yhat", "y hat")) if word not in _PREDICTED]


def is_code(name: str) -> bool:
    """Whole numbers in such a column name things and are not quantities."""
    found = words(name)
    return bool(found and found[-1] in _CODE) or name.endswith(("编号", "代码"))
