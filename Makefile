PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
KERNELS := $(shell find service -name '*.pyx' -o -name '*.pxd')
C_COMPILER := $(firstword $(CC))

.PHONY: serve test lint wheel bench clean

serve: $(VENV)/built  ## Serve on 127.0.0.1:8000. Flags go in ARGS.
	$(BIN)/tilerack serve $(ARGS)

test: $(VENV)/built $(VENV)/with-test  ## Run the tests.
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/built $(VENV)/with-lint  ## Check style, types and imports.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/cython-lint $(KERNELS)
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel: $(VENV)/with-build  ## Build a source archive in dist/, and the wheel from that.
	rm -rf dist
	$(BIN)/python -m build

bench: $(VENV)/built  ## Run the benchmarks. ARGS=--help says more.
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf $(VENV) build dist service/*.egg-info
	find service -name '*.so' -delete

$(VENV)/made:
	@command -v $(C_COMPILER) >/dev/null || { \
		echo "tilerack needs a C compiler, and there is no '$(C_COMPILER)'. Install gcc or clang, or set CC."; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit("tilerack needs Python 3.11 or later. Set PYTHON to one." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet 'pip>=25.1'
	@touch $@

$(VENV)/with-%: pyproject.toml | $(VENV)/made
	$(BIN)/python -m pip install --quiet --group $*
	@touch $@

$(VENV)/built: $(VENV)/with-build setup.py $(KERNELS)
	@echo "Compiling the kernels..."
	$(BIN)/python -m pip install --quiet --no-build-isolation --editable .
	@touch $@
