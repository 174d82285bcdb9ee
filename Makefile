# `make demo` and `make test` need only Python 3.11 or later. Paths are relative, so spaces in them do no harm.
PYTHON ?= python3
VENV := .venv
RUN := $(VENV)/bin/python -m
INSTALL := $(RUN) pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo test lint constraints

demo: $(VENV)/.installed
	$(RUN) oneclinic demo

test: $(VENV)/.installed-dev
	$(RUN) pytest --numprocesses 2 --dist loadfile

lint: $(VENV)/.installed-dev
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	"$(VENV)/bin/lint-imports"

# Pin what is installed now, after upgrading and testing it.
constraints: $(VENV)/.installed-dev
	$(RUN) pip freeze --exclude-editable > constraints.txt

$(VENV)/bin/pip:
	@"$(PYTHON)" -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12 ...")'
	"$(PYTHON)" -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(VENV)/bin/pip
	@echo "Installing oneclinic into $(VENV). The first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(VENV)/bin/pip
	@echo "Installing oneclinic and its development tools into $(VENV). The first time takes a minute or two."
	$(INSTALL) --editable ".[dev]"
	@touch $@ $(VENV)/.installed
