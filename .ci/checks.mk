# The checks that .ci/run makes side by side, the longest first.
SEARCHES := tests/words tests/puzzles tests/moves/test_against_reference.py \
	tests/analysis/test_playout.py tests/analysis/test_endgames.py
SURFACE := tests/release tests/lexicon $(addprefix tests/web/test_,access.py contract.py extending.py wsgi.py)
ALONE := --quiet --numprocesses 0
CHECKS := test-browser image sanitize test-slow conformance wheel test-languages test-lowest

.PHONY: all $(CHECKS)
all: $(CHECKS)

image:
	$(MAKE) $@

sanitize:
	$(MAKE) $@ ARGS="--quiet -m 'not slow' $(SEARCHES)" FUZZ="--rounds 10000"

test-lowest:
	$(MAKE) $@ ARGS="$(ALONE) -m 'not slow' $(SURFACE)"

test-browser test-slow test-languages conformance:
	$(MAKE) $@ ARGS="$(ALONE)"

wheel:
	$(MAKE) wheels ARCHS=$$(uname -m)
	.ci/try-install dist/*.whl
