# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
# More than there are cores, since a simulated channel spends a third of its time waiting.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 2)

.PHONY: run test test-long test-slow lint screenshots catalogues

run: .venv/.demo-installed
	@$(BIN)/holdem run-or-demo

test: .venv/.dev-installed
	$(BIN)/pytest -n $(WORKERS) --dist worksteal -m 'not long and not slow'

test-long: .venv/.dev-installed
	$(BIN)/pytest -n auto --dist loadgroup -m 'long and not slow'

test-slow: .venv/.dev-installed
	$(BIN)/pytest -n auto -m slow

lint: .venv/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/.dev-installed
	$(BIN)/python -m tests.screenshots

catalogues: .venv/.demo-installed
	@$(BIN)/python -m bot.common.words.catalogues $(ADD)

# pip is the last thing that venv writes, so a set-up that failed half way is tried again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "holdem-bot needs Python 3.11 or newer, but $(PYTHON) is: $$($(PYTHON) --version 2>&1)"; \
		echo "Install a newer one and name it, as in: make run PYTHON=python3.12"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/.demo-installed .venv/.dev-installed: .venv/.%-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv. The first time takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@
