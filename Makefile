# Each target sets up what it needs in .venv. Pass options like this: make play ARGS="--bots 3"
PYTHON ?= python3
BIN := .venv/bin
NPM := $(shell command -v npm)
NODE_MODULES := $(if $(NPM),node_modules/.installed)
SIDE_BY_SIDE := --jobs 2 --no-print-directory

.PHONY: serve play test check test-other-browsers pytest lint

serve: .venv/installed
	@$(BIN)/razz serve $(ARGS)

play: .venv/installed
	@$(BIN)/razz play $(ARGS)

# Everything but Firefox and WebKit.
test:
	@$(MAKE) $(SIDE_BY_SIDE) pytest lint TESTS='-m "not other_browsers"'

# For the edit loop: the linters, and the tests of the rules, tables, histories and storage.
check:
	@$(MAKE) $(SIDE_BY_SIDE) pytest lint TESTS='tests/game tests/table tests/history tests/storage'

test-other-browsers:
	@$(MAKE) $(SIDE_BY_SIDE) pytest TESTS='tests/browser -m other_browsers --numprocesses 0'

# Each process starts on its own half of the tests, so they seldom compile the same kernel at once.
# The layout tests take axe-core from node_modules.
pytest: .venv/installed-dev $(NODE_MODULES)
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(TESTS) $(ARGS)

lint: .venv/installed-dev $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy
ifneq ($(NPM),)
	npm run --silent check
else
	@echo "Skipped the web client's type and lint checks: they need npm, which is not on PATH."
endif

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Razz needs Python 3.11 or later. Name one like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# The tests import a small part of these packages, so compiling all of them would be a waste.
.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --no-compile --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
