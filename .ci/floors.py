"""Prints pip constraints that hold each dependency to the oldest release series that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in project["dependencies"]:
    print(re.sub(r">=([\d.]+)", r"==\1.*", requirement))
