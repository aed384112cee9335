"""Which columns say when a row happened, and when it was forecast."""

import re

import pyarrow as pa

from regreport.errors import listed, quoted
from regreport.reading import names
from regreport.reading.cells.columns import Column, as_text, is_missing
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.roles.choice import Choice, Unsure, starts_with_numbers
from regreport.reading.roles.survey import Profile

_BIRTH = re.compile(r"birth|\bborn\b|\bd ?o ?b\b|\bb ?day\b|gebur|geboor|naissance|nacimiento|nasci|出生|生日|生年")
_NOT_THE_TIME = re.compile(  # dates of the file, and of the person or thing that a row is about
    r"export|extract|ingest|download|refresh|\b(etl|loaded|load date|trained)\b|导出|"
    r"sign ?up|regist|\bjoin|\bhire|since|built|founded|expir|renovat|注册|入职"
)
_STAMP = re.compile(r"updat|modif|generated|\b(run|scored)\b|更新")  # the time only for want of another
_ALSO_AS_NUMBERS = re.compile(r"ds|date|date ?time|time ?stamp|日期")  # 20240131, or seconds since 1970
_CUTOFF = re.compile(r"(forecast )?(cut ?off|origin|as of)( date| time| timestamp)?|(issue|init) time|made (on|at)")
_HORIZON = re.compile(r"(forecast )?horizon|(steps?|days|weeks|months) ahead")
_PREFERRED = (
    re.compile(r"ds"),
    re.compile(r"(target|valid) (date|time|month|week)"),
    re.compile(r"date|time|date ?time|time ?stamp|dt|day|week|month|period|日期|时间"),
    re.compile(r".*\b(start|begin|pick ?up|departure)\b.*"),
)


def is_birth_date(name: str) -> bool:
    return bool(_BIRTH.search(names.plain(name))) and not {"weight", "rate"} & set(names.words(name))


def may_be_time(name: str, head: Column) -> bool:
    if is_birth_date(name) or _NOT_THE_TIME.search(names.plain(name)):
        return False
    if starts_with_numbers(head):
        return bool(_ALSO_AS_NUMBERS.fullmatch(names.plain(name)))
    return holds_dates(head) or all(is_missing(as_text(head)).to_pylist())  # the dates may start further down


def may_be_cutoff(name: str) -> bool:
    return bool(_CUTOFF.fullmatch(names.plain(name))) or names.plain(name) in ("forecast date", "forecast time")


def find_times(choice: Choice, profiles: dict[str, Profile]) -> None:
    """The time and the cutoff, among columns that may hold dates."""
    dates = [name for name, profile in profiles.items() if _dates_most_rows(name, profile)]
    cutoffs = [name for name in dates if _CUTOFF.fullmatch(names.plain(name))]
    if any(_PREFERRED[1].fullmatch(names.plain(name)) for name in [*dates, choice.columns.time or ""]):
        cutoffs = list(filter(may_be_cutoff, dates))  # alone, a forecast date may be the day that is forecast
    times = [name for name in dates if name not in cutoffs and _runs_through_time(name, profiles[name])]
    if choice.is_open("time") and times:
        choice.take("time", _likeliest(choice, times, profiles))
    time = choice.columns.time
    if len(cutoffs) == 1 and time and choice.is_open("cutoff") and not choice.is_numeric(time):
        choice.take("cutoff", cutoffs[0])


def _rank(name: str) -> int:
    """The lower, the more plainly it is the time."""
    plain = names.plain(name)
    fitting = (at for at, pattern in enumerate(_PREFERRED) if pattern.fullmatch(plain))
    return next(fitting, len(_PREFERRED) + bool(_STAMP.search(plain)))


def _is_plain(name: str) -> bool:
    return _rank(name) < len(_PREFERRED)


def _likeliest(choice: Choice, times: list[str], profiles: dict[str, Profile]) -> str:
    best = [name for name in times if _rank(name) == min(map(_rank, times))]
    days = {tuple((text or "")[:10] for text in as_text(choice.head(name)).to_pylist()) for name in best}
    if _is_plain(best[0]) and len(days) == 1:  # a date beside the timestamp that it was cut from
        best = [max(best, key=lambda name: len(profiles[name].values))]
    question = "Which column says when the predicted thing happened?"
    if len(best) > 1:
        raise Unsure("time", f"Several columns hold dates: {listed(best)}. {question}", best, "if none does")
    if not _is_plain(best[0]) and _like_birth_dates(profiles[best[0]]):
        raise Unsure("time", f"Column {quoted(best[0])} may hold dates of birth. {question}", [], "if none does")
    return best[0]


def _dates_most_rows(name: str, profile: Profile) -> bool:
    cells = pa.array(profile.values, pa.string())
    dated = holds_dates(cells) or (bool(_ALSO_AS_NUMBERS.fullmatch(names.plain(name))) and holds_numbers(cells))
    return dated and profile.filled > profile.rows / 2


def _runs_through_time(name: str, profile: Profile) -> bool:
    """A few stamps on many rows are the days on which the file was put together."""
    fewest = 3 if _is_plain(name) else 10 if _STAMP.search(names.plain(name)) else 5
    return len(profile.values) >= min(fewest, profile.filled)


def _like_birth_dates(profile: Profile) -> bool:
    """Days that are scattered over past decades, where a series would run day by day, or month by month."""
    values = profile.values
    years = [int(year) for value in values for year in re.findall(r"\b(?:19|20)\d\d\b", value)] or [9999]
    scattered = len({re.sub(r"\d{4}", "", value) for value in values}) > 24
    return scattered and min(years) < 1985 and (max(years) - min(years) > 20 or not profile.complete)


def may_be_horizon(name: str) -> bool:
    return bool(_HORIZON.fullmatch(names.plain(name)))


def find_horizon(choice: Choice, profiles: dict[str, Profile]) -> None:
    """Where there is a cutoff, the horizon follows from it."""
    whole = [name for name, profile in profiles.items() if all(re.fullmatch(r"\d+(\.0)?", v) for v in profile.values)]
    if len(whole) == 1 and profiles[whole[0]].values and choice.columns.time and not choice.columns.cutoff:
        choice.take("horizon", whole[0])
