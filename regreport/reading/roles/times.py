"""Which columns say when a row happened, when it was forecast, and what series it belongs to."""

import re

from regreport.errors import listed, quoted
from regreport.reading import names
from regreport.reading.cells.columns import Column, as_text, is_missing, is_number
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.labels import ValueCounts
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.roles.roles import Roles, Unsure

_BIRTH = re.compile(r"birth|\bborn\b|\bd ?o ?b\b|\bb ?day\b|gebur|geboor|naissance|nacimiento|nasci|出生|生日|生年")
_NOT_THE_TIME = re.compile(  # dates of the file, and of the person or thing that a row is about
    r"export|extract|ingest|download|refresh|\b(etl|loaded|load date|trained)\b|导出|"
    r"sign ?up|regist|\bjoin|\bhire|since|built|founded|expir|renovat|注册|入职"
)
_STAMP = re.compile(r"updat|modif|generated|\b(run|scored)\b|更新")  # the time only for want of another
_ALSO_AS_NUMBERS = re.compile(r"ds|date|date ?time|time ?stamp|日期")  # 20240131, or seconds since 1970
_CUTOFF = re.compile(r"(forecast )?(cut ?off|origin|as of)( date| time| timestamp)?|(issue|init) time|made (on|at)")
_FORECAST_TIME = re.compile(r"forecast (date|time)")
_HORIZON = re.compile(r"(forecast )?horizon|(steps?|days|weeks|months) ahead")
_TARGET_TIME = re.compile(r"(target|valid)( end)? (date|time|month|week)")
_PREFERRED = (
    re.compile(r"ds"),
    _TARGET_TIME,
    re.compile(r"date|time|date ?time|time ?stamp|dt|day|week|month|period|日期|时间"),
    re.compile(r".*\b(start|begin|pick ?up|departure)\b.*"),
)
_SERIES = re.compile(r"(unique|series|time ?series|ts) ?id|series")
_FEWEST_GROUPS = 10  # fewer shops or sites are the business itself, not a sample of it


def starts_with_numbers(head: Column) -> bool:
    """A quick look, which spares the thousands of inputs of a wide table any closer one."""
    return is_number(head) or all(re.fullmatch(r"-?\d+([.,]\d+)?(e-?\d+)?", str(c)) for c in head[:5].to_pylist())


def is_birth_date(name: str) -> bool:
    return bool(_BIRTH.search(names.plain(name))) and not {"weight", "rate"} & set(names.words(name))


def may_be_time(name: str, head: Column) -> bool:
    if is_birth_date(name) or _NOT_THE_TIME.search(names.plain(name)):
        return False
    if starts_with_numbers(head):
        return names.fits(name, _ALSO_AS_NUMBERS)
    return holds_dates(head) or all(is_missing(as_text(head)).to_pylist())  # the dates may start further down


def may_be_cutoff(name: str) -> bool:
    return names.fits(name, _CUTOFF, _FORECAST_TIME)


def may_tell_time(roles: Roles, name: str) -> bool:
    """Whether the column may be the time, the cutoff or the horizon."""
    is_sought = roles.is_open("time") or may_be_cutoff(name)
    return names.fits(name, _HORIZON) or (is_sought and may_be_time(name, roles.head(name)))


def find_times(roles: Roles) -> Roles:
    counts = roles.profiled("time")
    dates = [name for name in counts if _dates_most_rows(name, counts[name])]
    cutoffs = [name for name in dates if names.fits(name, _CUTOFF)]
    if any(names.fits(name, _TARGET_TIME) for name in dates + roles.columns.of("time")):
        cutoffs = list(filter(may_be_cutoff, dates))  # alone, a forecast date may be the day that is forecast
    times = [name for name in dates if name not in cutoffs]
    running = [name for name in times if _runs_through_time(name, counts[name])]
    times = running or (times if roles.spec.review else [])  # a review may be of a single period
    if times and roles.is_open("time"):
        roles = roles.detect("time", _likeliest(times, counts))
    if not roles.columns.time:
        return roles
    if len(cutoffs) == 1 and not roles.is_numeric(roles.columns.time):
        roles = roles.offer("cutoff", cutoffs)
    horizons = [name for name in counts if names.fits(name, _HORIZON) and counts_steps(counts[name])]
    if len(horizons) == 1 and horizons[0] not in roles.breakdowns and not roles.columns.cutoff:  # which implies it
        roles = roles.offer("horizon", horizons)
    return roles


def counts_steps(counts: ValueCounts) -> bool:
    return bool(counts.values) and all(re.fullmatch(r"\d+(\.0)?", value) for value in counts.values)


def _rank(name: str) -> int:
    """The lower, the more plainly the name says that it is the time."""
    fitting = (at for at, pattern in enumerate(_PREFERRED) if names.fits(name, pattern))
    return next(fitting, len(_PREFERRED) + bool(_STAMP.search(names.plain(name))))


def _likeliest(times: list[str], counts: dict[str, ValueCounts]) -> str:
    rank = min(map(_rank, times))
    best = [name for name in times if _rank(name) == rank]
    if rank < len(_PREFERRED) - 1:  # of equally plain names the finest, as a date is cut from a timestamp
        return max(best, key=lambda name: len(counts[name].known))
    question = "Which column says when the predicted thing happened?"
    if len(best) > 1:
        raise Unsure("time", f"Several columns hold dates: {listed(best)}. {question}", best, "if none does")
    if rank >= len(_PREFERRED) and _like_birth_dates(counts[best[0]].values):
        raise Unsure("time", f"Column {quoted(best[0])} may hold dates of birth. {question}", [], "if none does")
    return best[0]


def _dates_most_rows(name: str, counts: ValueCounts) -> bool:
    dated = holds_dates(counts.cells) or (names.fits(name, _ALSO_AS_NUMBERS) and holds_numbers(counts.cells))
    return dated and counts.filled > counts.rows / 2


def _runs_through_time(name: str, counts: ValueCounts) -> bool:
    """A few stamps on many rows are the days on which the file was put together. A plainer name needs fewer."""
    fewest = {len(_PREFERRED): 5, len(_PREFERRED) + 1: 10}.get(_rank(name), 3)
    return len(counts.known) >= min(fewest, counts.filled)


def _like_birth_dates(values: list[str]) -> bool:
    """Whether the days are scattered over past decades, where a series would run day by day, or month by month."""
    years = [int(year) for year in re.findall(r"\b(?:19|20)\d\d\b", " ".join(values))] or [9999]
    scattered = len({re.sub(r"\d{4}", "", value) for value in values}) > 24
    return scattered and min(years) < min(1985, max(years) - 20)


def may_be_series(name: str) -> bool:
    return names.fits(name, _SERIES) or names.is_key(name, names.SERIES)


def may_be_group(roles: Roles, name: str) -> bool:
    """Also the spec's id, where it names more than one row."""
    if [name] == roles.columns.keys and len(roles.head(name).unique()) < len(roles.head(name)):
        return True
    return may_be_series(name)


def is_sample_of_groups(name: str, counts: ValueCounts) -> bool:
    return may_be_series(name) and counts.rows_each >= 2 and len(counts.known) >= _FEWEST_GROUPS


def find_series(roles: Roles) -> Roles:
    """Rows that repeat a key are not independent. An item and a place together are one series."""
    columns = roles.columns
    counts = roles.profiled("group")
    repeated = [name for name in counts if len(counts[name].known) > 1 and counts[name].rows_each >= 1.5]
    if columns.of("model", "quantile", "output"):  # a long table repeats each case's id
        repeated = [name for name in repeated if [name] != columns.keys]
    repeated.sort(key=lambda name: counts[name].rows_each)

    def finest(known: frozenset[str]) -> list[str]:
        return [name for name in repeated if names.is_key(name, known)][:1]

    series = [name for name in repeated if [name] == columns.keys or names.fits(name, _SERIES)][:1]
    item = finest(names.ITEMS)
    place = finest(names.PLACES)
    is_backtest = columns.of("cutoff", "horizon")
    over_time = is_backtest or columns.time or any(names.is_key(name, names.STEPS) for name in roles.table.names)
    found = series or finest(names.PEOPLE | names.MACHINES) or (item + place if over_time else item or place)
    if is_backtest or len(found) != 1:  # a backtest needs its series, however few
        return roles.offer("group", found)
    name = found[0]
    is_key = series or names.is_id(name) or names.plain(name) == "sku"
    is_segment = name in roles.breakdowns or (columns.segments == "auto" and not is_key)
    enough = len(counts[name].known) >= _FEWEST_GROUPS or (over_time and is_key and not place)
    return roles.offer("group", name) if enough and (over_time or is_key) and not is_segment else roles
