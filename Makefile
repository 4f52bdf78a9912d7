PYTHON ?= python3
BIN := .venv/bin

.PHONY: install play test lint gallery

install: .venv/installed

.venv/installed: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

play: install
	$(BIN)/pulsecore

test: install
	$(BIN)/pytest -n 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gallery: install
	$(BIN)/python -m tools.gallery
