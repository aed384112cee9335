PYTHON ?= python3
BIN = .venv/bin
FLOORS ?= .tools/floors

.PHONY: demo test test-floors lint

demo: .venv/installed
	$(BIN)/regreport demo

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto

# The oldest libraries that pyproject.toml allows, without the tests that mostly try other programs.
test-floors: $(FLOORS)/installed
	$(FLOORS)/bin/pytest -q -n auto -m "not cluster and not slow"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed

$(FLOORS)/installed: pyproject.toml .ci/floors.py
	$(PYTHON) -m venv $(FLOORS)
	$(PYTHON) .ci/floors.py > $(FLOORS)/constraints.txt
	$(FLOORS)/bin/pip install --quiet --constraint $(FLOORS)/constraints.txt --editable ".[test]"
	touch $@
