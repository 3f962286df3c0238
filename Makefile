PYTHON ?= python3
VENV ?= .venv
GAME ?= hsr-game
# Evennia 6 needs Python 3.12 or later.
EVENNIA ?= $(shell $(PYTHON) -c 'import sys; print(6 if sys.version_info >= (3, 12) else 5)')
JOBS ?= 2

BIN := $(VENV)/bin
CONSTRAINTS := $(if $(filter 6,$(EVENNIA)),constraints-evennia6.txt,constraints.txt)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c $(CONSTRAINTS)
LOWEST := .venv-lowest
UV := .venv-uv/bin/uv
PYTEST := $(BIN)/pytest -q -n $(JOBS) --dist worksteal

.PHONY: run stop test test-postgres test-lowest crash-test bench balance lint install-test install-lint install-lowest

run: $(VENV)/.game  ## Start a game. Options: make run ARGS="--port 5000"
	@$(BIN)/hsr start $(GAME) $(ARGS)

stop: $(VENV)/.game
	@$(BIN)/hsr stop $(GAME)

test: install-test  ## Some only: make test ARGS="tests/game -k dice"
	$(PYTEST) $(ARGS)

test-postgres: install-test  ## Play, the web, mail and notices, on a PostgreSQL server started for them.
	$(BIN)/python -m tests.play.harness.postgres $(PYTEST) -m 'not once' tests/play tests/server/web \
		$(addprefix tests/world/,between_games notices pictures) \
		$(wildcard $(addprefix tests/server/database/test_,backup*.py crashes.py database.py)) $(ARGS)

test-lowest: install-lowest  ## A test of each library, at the lowest version that pyproject.toml allows.
	$(LOWEST)/bin/pytest -q -n $(JOBS) --dist loadfile tests/play/test_evening.py \
		$(addprefix tests/server/,launcher/test_launcher.py test_requirements.py test_public.py::test_telnet_over_tls) \
		$(addprefix tests/game/,files rolling hero/designer hero/attacks/test_tohit.py onehero board/test_geometry.py) \
		$(addprefix tests/world/,pictures between_games/test_calendar.py notices/test_webhooks.py) $(ARGS)

crash-test: install-test  ## Kill a busy server 100 times.
	HSR_KILLS=100 $(BIN)/pytest -q -s tests/server/database/test_crashes.py

bench: install-test  ## Measure speed beside a stock game. One row, small: ARGS="reply --quick"
	$(BIN)/python -m bench $(ARGS)

balance: install-test  ## Simulate every fight of the bundled adventures. Quickly: ARGS="bell --runs 40"
	$(BIN)/python -m bench.balance $(ARGS)

lint: install-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/pyright --pythonpath $(BIN)/python

install-test: $(VENV)/.test
install-lint: $(VENV)/.lint
install-lowest: $(LOWEST)/.test

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.game: pyproject.toml $(CONSTRAINTS) | $(BIN)/python
	@echo "Installing into $(VENV), which takes a minute the first time ..."
	@$(INSTALL) -e .
	@touch $@

$(VENV)/.test: pyproject.toml $(CONSTRAINTS) | $(BIN)/python
	$(INSTALL) -e '.[test,postgres,tls]'
	@touch $@ $(VENV)/.game

$(VENV)/.lint: $(VENV)/.test
	$(INSTALL) -e '.[lint]'
	@touch $@

# pip cannot choose the lowest versions. What those libraries need in turn is the newest, as in a plain install.
$(LOWEST)/.test: pyproject.toml | $(UV)
	$(UV) venv -q --clear --python $(PYTHON) $(LOWEST)
	$(UV) pip install -q --python $(LOWEST) --resolution lowest-direct -e '.[test,postgres,tls]'
	@touch $@

$(UV):
	$(PYTHON) -m venv .venv-uv
	.venv-uv/bin/pip install --quiet --disable-pip-version-check uv
