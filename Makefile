# Each target sets up what it needs in .venv. Pass options like this: make play ARGS="--bots 3"
PYTHON ?= python3
BIN := .venv/bin
NPM := $(shell command -v npm)

.PHONY: serve play test check-client

serve: .venv/installed
	@$(BIN)/razz serve $(ARGS)

play: .venv/installed
	@$(BIN)/razz play $(ARGS)

# The layout tests take axe-core from node_modules.
test: .venv/installed-dev $(if $(NPM),node_modules/.installed)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)
ifneq ($(NPM),)
	@$(MAKE) --no-print-directory check-client
else
	@echo "Skipped the web client's type and lint checks: they need npm, which is not on PATH."
endif

check-client: node_modules/.installed
	npm run --silent check

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Razz needs Python 3.11 or later. Name one like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
