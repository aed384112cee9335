"""Which columns make segments. Their values get printed, and reports get e-mailed."""

import re
from dataclasses import replace
from itertools import islice

from regreport.arrow import text_array
from regreport.reading import names
from regreport.reading.cells.dates import holds_dates
from regreport.reading.cells.labels import LISTED_VALUES, ValueCounts
from regreport.reading.cells.numbers import holds_numbers
from regreport.reading.roles.ranges import quantile_columns
from regreport.reading.roles.roles import Roles
from regreport.reading.roles.times import is_birth_date

_MOST_SEARCHED = 200  # columns; each costs a sum by key in several scans
_PRIVATE = names.vocabulary(
    "address addr street email mail phone telephone tel contact comment comments note notes remark remarks text "
    "description desc url ssn passport iban ip password token 地址 电话 手机 邮箱 备注 身份证 描述"
)
_PERSONS = names.PEOPLE | names.vocabulary(
    "name surname firstname lastname fullname username owner manager agent employee staff driver courier rider doctor "
    "physician surgeon nurse teacher author person salesperson salesman seller buyer rep representative broker realtor "
    "appraiser assessor surveyor inspector analyst planner officer operator technician engineer assignee reviewer "
    "underwriter adjuster handler advisor adviser consultant clerk cashier tenant borrower guest host player pilot by "
    "who supervisor director lead leader head chef approver coordinator specialist attendant partner assigned "
    "kunde kundin verkäufer mitarbeiter berater fahrer cliente vendedor empleado vendeur conseiller "
    "姓名 名字 负责人 经理 销售员 业务员 司机 医生 员工 经纪人"
)
_TRAITS = names.vocabulary("age gender sex count status level rating score tenure income experience group size years")
_FIRST_NAMES = names.vocabulary(
    "james john robert michael william david richard joseph thomas daniel matthew mark paul peter andrew george chris "
    "tom bob mike dave dan sam ben joe jim carlos jose juan luis ahmed ali mohammed omar raj hans ivan mary patricia "
    "jennifer linda elizabeth susan jessica sarah sara karen nancy lisa emily emma olivia anna ann anne maria laura "
    "julia jane kate alice carol eve grace sophie priya fatima smith johnson jones williams miller davis garcia "
    "martinez müller schmidt wang zhang chen liu kim nguyen patel singh"
)
_SHAPED_LIKE_A_NAME = re.compile(
    r"(?:Dr|Mr|Mrs|Ms)\.? .+|[A-Z]\. ?\w+|\w+ [A-Z]\.|[a-z]+\.[a-z]{3,}|"
    r"[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐][\u4e00-\u9fff]{1,2}"
)
_REVEALING = re.compile(r"\w@\w|\d{7}|\d{3}[- ]\d{2,4}[- ]\d{4}|^\d+\w? [A-Z]\w+ \w|https?:")
_POSTAL = names.vocabulary("zip postal post")
_OUTCOMES = names.ERRORS - {"ratio", "delta", "vs"} | {"actual", "actuals"}


def may_be_segment(roles: Roles, name: str) -> bool:
    """By its name: not a person's, and not worked out from the outcome, as `log_price` is from `price`."""
    if roles.columns.segments != "auto" or name in roles.columns.keys:
        return False
    words = names.words(name)
    noun = _noun(name)
    is_private = names.has(name, _PRIVATE) or words[-1:] == ("name",)
    is_person = names.has(noun, _PERSONS) or (is_private and not names.has(noun, names.CATEGORIES))
    is_outcome = names.has(name, _OUTCOMES) or set(names.words(roles.actual)) <= set(words)
    is_bound = noun in ("lower", "upper")
    return not (is_person or is_outcome or is_bound or is_birth_date(name))


def _noun(name: str) -> str:
    """What the column holds: a manager in `store_manager_name`, and a region in `manager_region`."""
    return " ".join([word for word in names.words(name) if word != "name"][-1:])


def find_segments(roles: Roles) -> Roles:
    counts = roles.profiled("segment")
    others = {*quantile_columns(counts), *roles.breakdowns}
    found = (name for name in counts if name not in others and _is_searched(roles, name, counts[name]))
    return replace(roles, searched=list(islice(found, _MOST_SEARCHED)))


def _is_searched(roles: Roles, name: str, counts: ValueCounts) -> bool:
    """Not what is constant, an id, a date, free text, people's names or another model's prediction."""
    values = counts.values
    if len(values) + (counts.filled < counts.rows) < 2 or holds_dates(counts.cells):
        return False
    numeric = holds_numbers(text_array(values))
    codes_a_category = names.has(name, (names.CATEGORIES - names.ITEMS - names.PLACES) | _POSTAL)
    if names.is_id(name) and not codes_a_category and not (numeric and "." in "".join(values)):
        return False
    if numeric and not names.is_code(name):
        like_a_model = names.is_model(name) or names.says_predicted(name)
        return not (_numbers_rows(counts) or (like_a_model and roles.alike_in_size(name, roles.actual)))
    wordy = sum(len(value) > 40 or value.count(" ") > 4 for value in values) > len(values) / 10
    is_private = any(map(_REVEALING.search, values)) or _may_be_people(name, values)
    return len(counts.known) <= LISTED_VALUES and counts.rows_each >= 5 and not (wordy or is_private)


def _numbers_rows(counts: ValueCounts) -> bool:
    """Whole numbers, each once, that are close together or as long as account and telephone numbers."""
    if counts.rows_each > 1 or not all(map(str.isdecimal, counts.values)):
        return False
    numbers = sorted(map(int, counts.values))
    return numbers[-1] - numbers[0] < 2 * counts.filled or numbers[0] >= 10**8


def _may_be_people(name: str, values: list[str]) -> bool:
    personal = names.has(name, _PERSONS)
    if names.has(_noun(name), names.CATEGORIES) or (names.has(name, names.CATEGORIES) and not personal):
        return False
    if personal and not names.has(name, _TRAITS) and len(values) > 2:
        return True
    known = sum(names.has(value, _FIRST_NAMES) for value in values)
    shaped = sum(map(_shaped_like_a_name, values))
    return known >= len(values) / 5 or shaped >= 0.7 * len(values)


def _shaped_like_a_name(value: str) -> bool:
    """Also two or three words of letters that each start with a capital, in any alphabet."""
    words = re.sub(r"[-'’.,]", "", value).split()
    capitalised = 1 < len(words) <= 3 and all(word.isalpha() and word[0].isupper() for word in words)
    return (capitalised and len(words[-1]) > 1 and not value.isupper()) or bool(_SHAPED_LIKE_A_NAME.fullmatch(value))
