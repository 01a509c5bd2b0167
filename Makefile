# Every target does its own set-up, in .venv. ARGS goes to the command that the target runs:
#   make serve ARGS="--port 9000"

# The first of these that is new enough makes the environment.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11

VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
OPENAPI := web/frontend/generated/openapi.json

.PHONY: help serve torch test lint format verify pythons bench load dev schema constraints

help:
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

serve: $(VENV)/.installed ## Start the web app
	$(BIN)/mljudge serve $(ARGS)

torch: $(VENV)/.torch ## Add PyTorch, in its CPU build

test: dev ## Run the tests, on a throwaway PostgreSQL too if it is installed
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m tests.hosting.postgres \
		$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: dev ## Check style, types, the import direction and the problem folders
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python build.py --check
	mkdir -p $(dir $(OPENAPI))
	$(BIN)/python -m web.openapi > $(OPENAPI)
	$(call npm-run,lint types)

format: dev ## Fix the style
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(call npm-run,format)

verify: dev ## Prove the problems right, mutants included
	$(BIN)/mljudge verify $(ARGS)

pythons: $(BIN)/pip ## Try other Pythons and the lowest dependencies; ARGS names some
	$(INSTALL) uv
	PATH="$$PATH:$(abspath $(BIN))" tests/pythons/run $(ARGS)

bench: $(VENV)/.installed torch ## Measure speed against its targets
	$(BIN)/python -m bench $(ARGS)
	$(BIN)/python -m bench.large_pack
	$(BIN)/python -m bench.gradebook

load: dev ## Test a hosted site under load and faults
	$(BIN)/python -m bench.load $(ARGS)

dev: $(VENV)/.installed-dev ## Only set up, with all that the tests and verify need

schema: $(VENV)/.installed ## Rewrite the JSON Schema of tests.json
	$(BIN)/python schema/generate.py schema/tests.schema.json

constraints: $(BIN)/pip ## Pin dependencies again; ARGS=--upgrade takes newer ones
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --output-file constraints.txt --quiet \
		--universal --python-version 3.11 --fork-strategy fewest \
		--no-emit-package pip --no-header --no-annotate $(ARGS)

# Installing builds the front end, and brings its own Node.js if there is none (hatch_build.py).
# Folders are listed too, so that deleting a source counts as a change.
FRONT_END := $(shell find web/frontend/src) $(wildcard web/frontend/*.js web/frontend/*.json)
BUNDLE := web/static/manifest.json
SOURCES := pyproject.toml constraints.txt hatch_build.py $(FRONT_END) $(BUNDLE)

$(VENV)/.installed: $(SOURCES) | $(BIN)/pip
	@echo "Installing mljudge in $(VENV). The first time takes about a minute."
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.torch: judge/install_torch.py | $(BIN)/pip
	@echo "Installing PyTorch's CPU build in $(VENV). The first time takes about a minute."
	@PIP_CONSTRAINT=constraints.txt UV_CONSTRAINT=constraints.txt $(BIN)/python -m judge.install_torch
	@touch $@

# PyTorch comes first, or the dev extra would take its CUDA build.
$(VENV)/.installed-dev: $(SOURCES) | $(VENV)/.torch
	@echo "Installing mljudge and its dev extra in $(VENV). The first time takes about two minutes."
	@$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.installed

# With this empty rule, a missing bundle counts as a change.
$(BUNDLE):

$(BIN)/pip:
	@for python in $(PYTHON); do \
		if "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then \
			exec "$$python" -m venv $(VENV); \
		fi; \
	done; \
	found=$$($(firstword $(PYTHON)) --version 2>&1) || found=missing; \
	echo "mljudge needs Python 3.11 or later, and $(firstword $(PYTHON)) is $$found." >&2; \
	echo "Install a newer one, or name it: make $(MAKECMDGOALS) PYTHON=/path/to/python" >&2; \
	exit 1

NPM := npm --prefix web/frontend --loglevel=error
npm-run = $(if $(shell command -v npm), \
	$(NPM) install --no-save --include=dev --ignore-scripts --no-audit --no-fund \
	$(foreach script,$(1),&& $(NPM) run --silent $(script)), \
	@echo "There is no npm here, so the front end's style and types are left alone.")
