"""Which columns say what series, or what person or thing, a row belongs to."""

import re

from regreport.reading import names
from regreport.reading.roles.choice import Choice
from regreport.reading.roles.survey import Profile

_SERIES = re.compile(r"(unique|series|time ?series|ts) ?id|series")
_FEWEST_GROUPS = 10  # fewer shops or sites are the business itself, not a sample of it
_STEPS = names.vocabulary("t time step period day week month quarter year")


def may_be_series(name: str) -> bool:
    keys = names.ITEMS | names.PLACES | names.PEOPLE | names.MACHINES
    return bool(_SERIES.fullmatch(names.plain(name))) or names.is_key(name, keys)


def is_sample_of_groups(name: str, profile: Profile) -> bool:
    return may_be_series(name) and profile.rows_each >= 2 and len(profile.values) >= _FEWEST_GROUPS


def find_series(choice: Choice, profiles: dict[str, Profile]) -> None:
    """Rows that repeat a key are not independent. An item and a place together are one series."""
    columns = choice.columns
    repeated = [name for name, p in profiles.items() if len(p.values) > 1 and p.rows_each >= 1.5]
    if columns.model or columns.output:  # a long table repeats each case's id
        repeated = [name for name in repeated if [name] != columns.keys]
    repeated.sort(key=lambda name: profiles[name].rows_each)  # the finest key first

    def finest(known: frozenset[str]) -> list[str]:
        return [name for name in repeated if names.is_key(name, known)][:1]

    series = [name for name in repeated if [name] == columns.keys or _SERIES.fullmatch(names.plain(name))][:1]
    item, place = finest(names.ITEMS), finest(names.PLACES)
    has_steps = any(names.is_key(name, _STEPS) for name in choice.table.names)
    over_time = bool(columns.time or columns.cutoff or columns.horizon) or has_steps
    found = series or finest(names.PEOPLE | names.MACHINES) or (item + place if over_time else item or place)
    if not found:
        return
    if columns.cutoff or columns.horizon or len(found) > 1:  # a backtest needs its series, however few
        choice.take("group", *found)
        return
    name = found[0]
    is_key = bool(series) or names.is_id(name) or names.plain(name) == "sku"
    is_segment = name in choice.breakdowns or (columns.segments == "auto" and not is_key)
    enough = len(profiles[name].values) >= _FEWEST_GROUPS or (over_time and is_key and not place)
    if enough and (over_time or is_key) and not is_segment:
        choice.take("group", name)
