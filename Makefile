PYTHON ?= python3
BIN := .venv/bin

.PHONY: verify test lint recordings benchmarks octave chromium

verify: .venv/installed octave
	$(BIN)/matparity verify

test: .venv/installed-dev octave chromium
	$(BIN)/pytest -n 2 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

recordings: .venv/installed octave
	$(BIN)/matparity verify --record data/recordings

benchmarks: .venv/installed-bench octave
	$(BIN)/python -m benchmarks

octave:
	@[ -n "$$OCTAVE_EXECUTABLE" ] || sh scripts/install-program.sh octave octave-cli

chromium:
	@sh scripts/install-program.sh chromium chromium-browser google-chrome

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@ .venv/installed
