"""What a column's name says about it."""

import re
import unicodedata
from functools import lru_cache


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ACTUAL = vocabulary(
    "actual actuals true truth real observed obs measured ytrue groundtruth 真实 实际 实测 "
    "reales observado observada observados medido réel réelle observé reale osservato istwert tatsächlich gemessen"
)
ESTIMATED = vocabulary("estimate estimated fitted")  # inputs are called this as often as predictions are
_PREDICTED = ESTIMATED | vocabulary(
    "predicted prediction predictions pred preds predict forecast forecasted forecasts fcst yhat hat ypred 预测 "
    "predicho predicha predichos predicción prediccion pronóstico pronostico pronosticado previsto prevista previsión "
    "prevision predito previsão previsao prédit prédite prédiction prévu prévue prévision previsione predetto "
    "prognose vorhersage vorhergesagt"
)
_SAME = {"yhat": "y", "ypred": "y", "ytrue": "y", "minutes": "min", "mins": "min"}
_FILLERS = vocabulary("value values ground 值")
ERRORS = vocabulary(
    "error errors err diff difference delta residual residuals resid ape mape mae rmse vs ratio accuracy minus "
    "误差 偏差 差值 残差"
)
BOUNDS = vocabulary("lower upper lo hi low high lwr upr std sd se var variance interval ci quantile 上限 下限")
IDS = vocabulary("id ids uuid guid key index idx row rownum unnamed no nr num number code 编号 代码 序号")
_DERIVED = (ERRORS | BOUNDS | (IDS - {"no", "num", "number"})) | vocabulary(
    "confidence proba probability uncertainty sigma latency timestamp "
    "abs absolute min max date horizon version name is flag lag prev previous estate last prior 日期 时间"
)
_MODELS = re.compile(
    r"model|arima|naive|prophet|boost|forest|regress|lgb|xgb|gbm|lasso|ridge|elastic|linear|theta|croston|holt|tbats|"
    r"mstl|garch|lstm|n ?hits|n ?beats|deep ?ar|former|tst|chronos|gpt|ensemble|baseline|benchmark|champion|challenger|"
    r"adida|imapa|smoothing|historic average|window average|random walk|neural|"
    r"\b(auto|ets|ces|ses|tsb|tft|tcn|rnn|gru|cnn|mlp|nn|net|knn|svr|svm|ols|glm|gam|lm|lr|rf|gb|tree|zero|ml|v \d+)\b"
)
_NAIVE = re.compile(r"(y )?(s ?|seasonal ?|seas )?naive ?\d?( model)?")
QUANTILE = re.compile(r"(quantile|percentile)s?( level)?|q|tau|output type id|分位数?")
_CODES = vocabulary("id code no nr zip postcode store shop site sku region branch district 编号 代码")

# Keys that rows repeat: what is forecast, where, and for whom.
ITEMS = vocabulary("sku item product article material part 商品 物料")
PLACES = vocabulary("store shop site station location warehouse outlet plant branch 门店 站点")
PEOPLE = vocabulary("customer client patient user account subject member participant student household 客户 患者 用户")
MACHINES = vocabulary("machine device sensor meter vehicle battery engine turbine ticker 设备")
CATEGORIES = PLACES | vocabulary(
    "region area zone district city town state country county province territory market neighbourhood neighborhood "
    "borough airport category class type kind segment channel tier brand department dept division family line "
    "product plan grade weather season weekday period shift promo promotion holiday hospital school carrier "
    "roof material style color colour condition quality make industry sector route origin destination team suburb "
    "地区 区域 城市 省 类别 品类 类型 渠道 品牌 部门 天气"
)
SERIES = ITEMS | PLACES | PEOPLE | MACHINES
STEPS = vocabulary("t time step period hour day week month quarter year visit wave")
INPUTS = vocabulary(
    "price cost discount promo promotion holiday temp temperature weather wind rain humidity lag lags partition "
    "weight weights fold window step h year month week day hour dow trend stock inventory size age column level"
)
_CHINESE = re.compile(r"[\u3400-\u9fff]")


@lru_cache(maxsize=50_000)
def words(name: str) -> tuple[str, ...]:
    """`yTrue`, `y_true` and `Y True` are the same two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name).replace("ï", "i"))
    spaced = re.sub("(真实|实际|实测|预测|编号|代码|序号)", r" \1 ", spaced)
    return tuple(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def plain(name: str) -> str:
    return " ".join(words(name))


def fits(name: str, *patterns: re.Pattern[str]) -> bool:
    """Whether the name's words, joined by spaces, match one of the patterns as a whole."""
    return any(pattern.fullmatch(plain(name)) for pattern in patterns)


def has(name: str, known: frozenset[str]) -> bool:
    """Whether one of these words is in the name. Chinese has no spaces to tell words by."""
    if _CHINESE.search(name) and any(word in name for word in known if _CHINESE.match(word)):
        return True
    return not known.isdisjoint(words(name))


def says_actual(name: str) -> bool:
    return has(name, _ACTUAL) and not has(name, _PREDICTED)


def says_predicted(name: str) -> bool:
    return has(name, _PREDICTED) and not has(name, _ACTUAL)


def is_derived(name: str) -> bool:
    """An error, a bound, an earlier value or the like, whatever else the name says."""
    return has(name, _DERIVED)


def is_actual(name: str) -> bool:
    return says_actual(name) and not is_derived(name)


def is_predicted(name: str) -> bool:
    return says_predicted(name) and not is_derived(name)


def may_be_actual(name: str) -> bool:
    return plain(name) in ("y", "y test", "target", "targets", "label", "labels", "ist")


def may_be_truth(name: str) -> bool:
    return says_actual(name) or may_be_actual(name)


def subject(name: str) -> list[str]:
    """What a column is the prediction or the truth of: `price` for `price_pred` and for `actual_price`."""
    found = [_SAME.get(word, word) for word in words(name)]
    return [word for word in found if word not in _PREDICTED and word not in _ACTUAL and word not in _FILLERS]


def subjects(*predictions: str) -> list[list[str]]:
    """What these may be predictions of: also `price`, for `price_xgb_pred`, or `price_a_pred` and `price_b_pred`."""
    each = list(map(subject, predictions))
    shared = [word for word in each[0] if all(word in other for other in each)]
    return list(filter(None, [*each, shared, *([word for word in own if not is_model(word)] for own in each)]))


def is_about(prediction: str, things: list[list[str]]) -> bool:
    """Whether it may be a prediction of one of these subjects."""
    return any(each in things for each in (subject(prediction), *subjects(prediction)))


def is_model(name: str) -> bool:
    return bool(_MODELS.search(plain(name)))


def is_naive(name: str) -> bool:
    return bool(_NAIVE.fullmatch(" ".join(subject(name))))


def is_baseline(name: str) -> bool:
    return is_naive(name) or subject(name) in (["baseline"], ["benchmark"])


def is_simple_rule(name: str) -> bool:
    """Whether it is a baseline even with no role. A plain `baseline` may be a patient's first measurement."""
    return is_naive(name) or (is_baseline(name) and says_predicted(name))


def is_id(name: str) -> bool:
    return not IDS.isdisjoint(words(name)[-1:]) or words(name)[:1] in (("id",), ("unnamed",))


def is_code(name: str) -> bool:
    """Whole numbers in such a column name things and are not quantities."""
    return not _CODES.isdisjoint(words(name)[-1:])


def is_key(name: str, known: frozenset[str]) -> bool:
    """One of these words alone, or with a word such as id: `store`, `StoreID` and `store_nbr`, but not `store_size`."""
    stem = re.sub(r" ?\b(id|no|nr|nbr|num|number|code|key|name|编号|代码)$|名称$", "", plain(name))
    return stem in known or stem.removesuffix("id") in known
