"""A first spec as commented YAML. What the user has not said stays a comment, so no cost is ever invented."""

import json
import re
from typing import Any

from regreport.resources import SCHEMA

_COMMENTS = {
    "predicted": "in a list, the first is judged and the others are rivals",
    "baseline": "proposed: today's rule, to compare with",
    "time": "proposed: rows close in time are not independent",
    "group": "proposed: rows of one group are not independent",
    "segments": "proposed: where to look for weak spots; their values appear in the report",
    "split": "only test rows are judged",
}
_EXAMPLES = {
    "title": "title: Weekly sales forecast",
    "target": "target: {name: sales, unit: boxes, row: week}   # the words that the report uses",
    "cost": """cost:
  over: 1          # the price of predicting one unit too high
  under: 3         # the price of predicting one unit too low
  currency: USD    # without it, the two are only relative severities""",
    "acceptable_error": """acceptable_error:
  absolute: 10     # a prediction is acceptable within either bound
  relative: 20%
  share: 90%       # of predictions that must be acceptable""",
}
_INTRODUCTIONS = {
    "title": "These lines are examples. Remove the # and put in your own words and figures.",
    "cost": "What an error costs. This decides the headline.",
    "acceptable_error": "What miss is acceptable. This decides the verdict.",
}


def starter_spec(answers: dict[str, dict[str, Any]], unreadable_time: str | None = None) -> str:
    """`answers` holds the sections that are known, `columns` among them."""
    lines = [f"# yaml-language-server: $schema={SCHEMA.as_uri()}"]
    for section in dict.fromkeys([*_EXAMPLES, *answers]):
        lines += [] if section == "target" else [""]
        lines += [f"# {_INTRODUCTIONS[section]}"] if section in _INTRODUCTIONS else []
        if not answers.get(section):
            lines += [f"# {line}" for line in _EXAMPLES.get(section, "").splitlines()]
            continue
        lines.append(f"{section}:")
        for key, value in answers[section].items():
            line = f"  {key}: {_scalar(value)}"
            lines.append(f"{line:<34} # {_COMMENTS[key]}" if key in _COMMENTS else line)
        if section == "columns" and unreadable_time:
            lines.append(
                f'  # time: {_scalar(unreadable_time)}   # also needs input: {{date_format: "%d/%m/%Y"}} or the like'
            )
    return "\n".join(lines) + "\n"


def _scalar(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_scalar, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_scalar(item)}' for key, item in value.items())}}}"
    plain = re.fullmatch(r"\w[\w .%]*", str(value)) and str(value).lower() != "null"
    return str(value) if plain else json.dumps(value, ensure_ascii=False)
