"""Columns that are likely to be the time, a group, a baseline or segments, for a first spec."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from regreport.errors import InputError
from regreport.reading import names
from regreport.reading.dates import holds_dates, read_times
from regreport.reading.formats import readable
from regreport.reading.labels import is_quantity, is_split
from regreport.reading.numbers import holds_numbers
from regreport.reading.roles import Roles, named_columns
from regreport.reading.table import Source, Table, distinct
from regreport.spec import Spec

_SEARCHED = 200  # columns
_MOST_SEGMENTS, _MOST_VALUES, _ROWS_EACH = 5, 31, 5
_GROUPS = {"store", "shop", "customer", "client", "site", "series", "patient", "user", "account", "sku", "machine",
           "device", "station", "sensor", "vehicle", "battery", "meter", "subject", "group"}  # fmt: skip
_BASELINES = {"baseline", "naive", "benchmark", "rule"}
_PERSONAL = re.compile(
    r"name|address|addr|street|mail|phone|mobile|contact|comment|note|remark|description|birth|ssn|passport|iban|"
    r"owner|manager|agent|employee|driver|doctor|author|person|seller|buyer|\brep\b|\bby\b|\btel\b|\bip\b|"
    r"姓名|名称|名字|地址|电话|手机|邮箱|备注|身份证|负责人"
)


@dataclass(frozen=True)
class Proposal:
    columns: dict[str, Any]  # as in the spec
    unreadable_time: str | None = None  # a date column that needs input.date_format


def propose(table: Table, spec: Spec) -> Proposal:
    roles = Roles(table, table, spec)
    roles.find_actual_and_predicted()
    columns = roles.columns.model_dump()
    free = [name for name in table.names[:_SEARCHED] if name not in named_columns(roles.columns)]
    with readable(table.name):
        cells = table.load(free, ()).columns if table.small and free else {name: table.head(name) for name in free}
    segments, unreadable = [], None
    for name, values in cells.items():
        source, words = Source(table, name, values, range(len(values))), set(names.words(name))
        texts, codes = distinct(values)
        count = len(np.unique(codes))
        repeats = 1 < count <= len(values) / _ROWS_EACH
        if holds_dates(values[:1000]):
            if "time" not in columns and not _is_personal(name, []):
                try:
                    read_times(source, spec.input.date_format)
                    columns["time"] = name
                except InputError:
                    unreadable = name
        elif is_split(source):
            columns.setdefault("split", name)
        elif _is_personal(name, texts[:50].to_pylist()):
            continue
        elif holds_numbers(values[:1000]) and (words & _BASELINES or {"last", "week"} <= words):
            columns.setdefault("baseline", name)
        elif words & {"fold", "kfold"} and repeats:
            columns.setdefault("fold", name)
        elif words & _GROUPS and words <= _GROUPS | {"id", "no", "nr", "code", "number"}:
            if 1 < count <= len(values) / 2:
                columns.setdefault("group", name)
        elif repeats and count <= _MOST_VALUES and not is_quantity(name, values) and "id" not in words:
            segments.append(name)
    columns |= {"segments": segments[:_MOST_SEGMENTS]} if segments else {}
    return Proposal(columns, None if "time" in columns else unreadable)


def _is_personal(name: str, values: list[str]) -> bool:
    """A segment's values are printed in reports, and reports get e-mailed."""
    revealing = (len(value) > 40 or re.search(r"\w@\w|\d{7}|^\d+ \w+ \w", value) for value in values)
    return bool(_PERSONAL.search(" ".join(names.words(name)))) or any(revealing)
