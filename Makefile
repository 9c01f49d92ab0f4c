PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
KERNELS := $(shell find service -name '*.pyx' -o -name '*.pxd')
C_COMPILER := $(firstword $(CC))
# Lists in other languages, as in `make serve LANGUAGES="french german"`, and where they are kept.
LANGUAGES ?=
LISTS ?= build/wordlists
ADDED := $(if $(LANGUAGES),languages)
KEPT := $(if $(TILERACK_WORDLISTS),,$(wildcard $(LISTS)))
SERVED := $(if $(LANGUAGES)$(KEPT),--wordlists $(LISTS))
# A list of requirements in pyproject.toml. pip cannot install one without building the kernels.
LISTED = $(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))$(1), sep="\n")'
EXTRA = $(call LISTED,["project"]["optional-dependencies"]["languages"])
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check

PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal
PYTEST = $(BIN)/pytest $(PARALLEL)
QUICK := --ignore tests/pages --ignore tests/languages

.PHONY: serve rooms languages test test-slow test-browser test-languages test-lowest lint types wheels try-arm64 bench sanitize conformance drill image pins clean

serve: $(VENV)/built $(ADDED)  ## Serve on 127.0.0.1:8000. Flags go in ARGS.
	$(BIN)/tilerack serve $(SERVED) $(ARGS)

rooms: $(VENV)/built $(ADDED)  ## Run live rooms on 127.0.0.1:8001.
	$(BIN)/tilerack rooms $(SERVED) $(ARGS)

languages: $(VENV)/built $(VENV)/dictionaries
	$(BIN)/tilerack add $(LANGUAGES) $(SERVED)

test: $(VENV)/built $(VENV)/with-test  ## Run all the tests but the slow ones, the pages' and the languages'.
	$(PYTEST) $(QUICK) -m "not slow" $(ARGS)

test-slow: $(VENV)/built $(VENV)/with-test  ## Run the tests that take long and seldom fail.
	$(PYTEST) $(QUICK) -m slow $(ARGS)

test-browser: $(VENV)/built $(VENV)/with-test $(VENV)/with-browser  ## Test the pages. Needs chromium and firefox-esr.
	NEED_BROWSER=1 $(PYTEST) tests/pages $(ARGS)

test-languages: $(VENV)/built $(VENV)/with-test $(VENV)/dictionaries  ## Test `tilerack add`.
	$(PYTEST) tests/languages $(ARGS)

test-lowest: $(VENV)/built $(VENV)/with-uv  ## Run the tests with the lowest declared version of each dependency.
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --compile-bytecode --python build/lowest --resolution lowest-direct --requirements pyproject.toml --group test
	PYTHONPATH=$(abspath service) build/lowest/bin/pytest $(PARALLEL) $(QUICK) $(ARGS)

lint: $(VENV)/built $(VENV)/with-lint node_modules  ## Check style and types. Needs npm.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@PATH="$(BIN):$$PATH" $(BIN)/cython-lint $(KERNELS)
	$(BIN)/mypy
	$(BIN)/hadolint Dockerfile
	npx biome check --error-on-warnings
	npx openapi-typescript openapi.yaml --default-non-nullable=false --output build/openapi.d.ts
	npx tsc

types: $(VENV)/built $(VENV)/with-lint  ## Write the library's methods and types from openapi.yaml.
	$(BIN)/python -m codegen

ARCHS ?= x86_64 aarch64

wheels: $(VENV)/with-build $(VENV)/with-wheels  ## Build a source archive and manylinux wheels in dist/.
	PATH="$(abspath $(BIN)):$$PATH" deploy/wheels.sh $(ARCHS)

try-arm64: $(VENV)/built  ## After `make wheels`, run the ARM64 one. Needs qemu-user and mmdebstrap.
	PATH="$(abspath $(BIN)):$$PATH" deploy/try-arm64.sh

bench: $(VENV)/built  ## Run the benchmarks. ARGS=--help says more.
	$(BIN)/python -m benchmarks $(ARGS)

# Python itself is not sanitized, so the runtime is preloaded, and told that Python leaks by design.
# The page's tests are left out, since the browser would inherit it.
SANITIZED = PYTHONPATH=build/sanitized/lib PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0 \
	LD_PRELOAD="$(shell $(CC) -print-file-name=libasan.so) $(shell $(CC) -print-file-name=libstdc++.so.6)"
FUZZ ?= --rounds 200000

sanitize: $(VENV)/built $(VENV)/with-test  ## Run the tests and the fuzzer under ASan and UBSan. Needs gcc.
	SANITIZE=1 $(BIN)/python setup.py --quiet build --build-base build/sanitized --build-lib build/sanitized/lib
	$(SANITIZED) $(BIN)/python -c 'import tilerack; assert "sanitized" in tilerack.__file__'
	$(SANITIZED) $(BIN)/pytest --capture=sys $(QUICK) $(ARGS)
	$(SANITIZED) $(BIN)/python -m tests.fuzz $(FUZZ)

conformance: $(VENV)/built node_modules  ## Hold a real server to openapi.yaml, with outside tools. Needs npm.
	$(PYTHON) -m venv build/tools
	build/tools/bin/python -m pip install --quiet 'schemathesis>=4.32,<5' 'openapi-python-client>=0.26' mypy
	$(BIN)/python -m tests.conformance build/tools

drill: $(VENV)/built  ## Put real servers under load, on loopback. ARGS=--help names the drills.
	$(BIN)/python -m benchmarks.drills $(ARGS)

image:  ## Build and try the image with no Docker engine. Needs root, buildah and mmdebstrap.
	deploy/try-image.sh

PIN = $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --upgrade

pins: $(VENV)/with-uv  ## Pin the image's dependencies to their latest versions.
	$(PIN) pyproject.toml --output-file deploy/requirements.txt
	$(PIN) --group build --output-file deploy/build-requirements.txt
	$(EXTRA) | $(PIN) - --constraint deploy/requirements.txt --no-annotate --output-file deploy/languages-requirements.txt

clean:
	rm -rf $(VENV) node_modules build dist service/*.egg-info
	find service -name '*.so' -delete

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

$(VENV)/made:
	@command -v $(C_COMPILER) >/dev/null || { \
		echo "tilerack needs a C compiler, and there is no '$(C_COMPILER)'. Install gcc or clang, or set CC."; exit 1; }
	@$(PYTHON) -c 'import sys; sys.exit("tilerack needs Python 3.11 or later. Set PYTHON to one." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) 'pip>=25.1'
	@touch $@

$(VENV)/with-%: pyproject.toml | $(VENV)/made
	$(INSTALL) --group $*
	@touch $@

$(VENV)/dictionaries: pyproject.toml | $(VENV)/made
	$(EXTRA) | $(INSTALL) --requirement /dev/stdin
	@touch $@

$(VENV)/dependencies: pyproject.toml | $(VENV)/made
	@$(call LISTED,["project"]["dependencies"]) | $(INSTALL) --requirement /dev/stdin
	@touch $@

$(VENV)/kernels: $(VENV)/with-build pyproject.toml setup.py $(KERNELS)
	@echo "Compiling the kernels..."
	$(INSTALL) --no-build-isolation --no-deps --editable .
	@touch $@

# Side by side, since one waits on the network and the other on the processor.
$(VENV)/built: $(VENV)/with-build pyproject.toml setup.py $(KERNELS)
	@$(MAKE) --no-print-directory --jobs 2 $(VENV)/dependencies $(VENV)/kernels
	@touch $@
