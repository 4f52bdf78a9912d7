PYTHON ?= python3
BIN := .venv/bin
BUILDER := build/venv
SMOKE ?= linux wheel

.PHONY: install play test lint package smoke gallery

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

$(BUILDER)/installed: tools/packaging/requirements-build.txt tools/packaging/requirements.txt
	$(PYTHON) -m venv $(BUILDER)
	$(BUILDER)/bin/python -m pip install --quiet --requirement $<
	touch $@

package: $(BUILDER)/installed
	$(BUILDER)/bin/python -m tools.packaging $(if $(PLATFORMS),--platforms $(PLATFORMS))

smoke: install
	$(BIN)/pytest --capture=no $(SMOKE:%=tests/packaging/smoke/%.py)
