import numpy as np

import regreport
from tests.helpers import noise, table

ROWS = 3000
INDEX = np.arange(ROWS)


def regions():
    """A faultless model with an average miss of 4. Each region has four districts of its own."""
    district = INDEX % 20
    return table(ROWS).assign(
        region=np.array(["North", "East", "South", "West", "Centre"])[district // 4],
        district=[f"D{each}" for each in district],
        channel=np.array(["shop", "web", "phone"])[INDEX // 20 % 3],
        distance=INDEX * 37 % 1000 + 0.5,
        old=lambda data: data.actual + 8 * noise(ROWS, 7),
    )


def spoilt(data, where, times=3, lean=0):
    error = data.predicted - data.actual
    return data.assign(actual=data.predicted - np.where(where, error * times + lean, error))


def evaluated(data, segments=None, columns=None, **spec):
    named = {"actual": "actual", "predicted": "predicted"} | ({"segments": segments} if segments else {})
    return regreport.evaluate(data, spec | {"columns": named | (columns or {})})


def places(result, code):
    found = [each for each in result.record.findings if each.code == code]
    return [(each.value, each.and_value) if each.and_column else each.value for each in found]


def failing(result):
    return [each.value for each in result.record.shortfalls if each.column]
