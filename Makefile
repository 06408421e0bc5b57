PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test constraints

run: .venv/.run
	$(BIN)/subjtui samples/editorials samples/news samples/reviews

test: .venv/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest -n 2

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/.test: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,ja,cluster]'
	touch $@ .venv/.run

# Pin the newest versions that pyproject.toml allows. Run it with the oldest supported Python.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet '.[dev,ja,cluster]'
	build/pins/bin/pip list --format freeze --exclude subjtui --exclude pip --exclude setuptools > constraints.txt
