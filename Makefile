PYTHON ?= python3
BIN := .venv/bin
# Each of these files records that an installation is done.
SITE := .venv/site-installed
DEV := .venv/dev-installed
# uv is four times as quick as pip, which takes over where only it knows a mirror.
# PySpark's wheel is built here from 450 MB of jars that are compressed already.
UV_INSTALL := $(BIN)/uv pip install --no-deps --python $(BIN)/python \
	--config-settings-package pyspark:--build-option=--compression=stored
# uv leaves each module to be compiled at its first import, so keep the result.
unexport PYTHONDONTWRITEBYTECODE
# Behind a proxy, Deno must trust the certificates that pip does.
export DENO_TLS_CA_STORE ?= mozilla,system

.PHONY: serve site book torch quick test lint bench

serve: $(SITE)
	$(BIN)/python -m mkdocs serve

site: $(SITE)
	$(BIN)/python -m mkdocs build --strict

book: site $(DEV)
	$(BIN)/python -m sitegen.pages.book.pdf site

torch: $(SITE)
	$(BIN)/python -m pip install -e ".[torch]"

quick: $(SITE)
	$(BIN)/python -m pytest -m "not (spark or slow)"

test: $(DEV)
	$(BIN)/python -m pytest tests -m "" -n 2 --dist loadgroup

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/deno install --frozen
	$(BIN)/deno lint
	$(BIN)/deno check docs/assets/js sitegen

bench: $(DEV)
	$(BIN)/python -m benchmarks

$(SITE): requirements.txt
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Python 3.11 or newer is needed: make PYTHON=python3.11')"
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -c requirements-dev.txt uv
	$(UV_INSTALL) -r requirements.txt -e . || $(BIN)/python -m pip install -r requirements.txt -e .
	touch $@

$(DEV): requirements-dev.txt $(SITE)
	$(BIN)/python -m pip install -r requirements-dev.txt
	touch $@
