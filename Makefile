PYTHON ?= python3
VENV ?= .venv
WORKERS ?= 3
BIN := $(VENV)/bin
INSTALLER ?= $(BIN)/python -m pip install --disable-pip-version-check
INSTALL := $(INSTALLER) --quiet --constraint constraints.txt

.PHONY: quickstart test quick lint install

quickstart: $(VENV)/.local  ## A small local model on a handful of scenarios, with no key
	$(BIN)/lostbench run quickstart --again

test: $(VENV)/.dev
	$(BIN)/python -m pytest --numprocesses $(WORKERS) --dist worksteal $(ARGS)

quick: $(VENV)/.dev  ## Without the tests that are marked slow
	$(BIN)/python -m pytest --numprocesses $(WORKERS) --dist worksteal -m "not slow" $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/inspect-evals-lint lostbench_tasks --output-format github

install: $(VENV)/.base

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV). The first time, this takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.local $(VENV)/.dev: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV), with the '$*' extra. The first time, this takes a few minutes."
	$(INSTALL) --editable ".[$*]"
	@touch $@
