# The checks that .ci/run makes side by side, the longest first.
SEARCHES := tests/words tests/puzzles tests/moves/test_against_reference.py \
	tests/analysis/test_playout.py tests/analysis/test_endgames.py
SURFACE := tests/release tests/lexicon $(addprefix tests/web/test_,access.py contract.py extending.py wsgi.py)
ALONE := --quiet --numprocesses 0
CHECKS := firefox image chromium sanitize test-slow conformance test-languages wheel test-lowest

.PHONY: all $(CHECKS)
all: $(CHECKS)

image:
	$(MAKE) $@

sanitize:
	$(MAKE) $@ ARGS="--quiet -m 'not slow' $(SEARCHES)" FUZZ="--rounds 10000"

test-lowest:
	$(MAKE) $@ ARGS="$(ALONE) -m 'not slow' $(SURFACE)"

# On a busy machine a real browser now and then loses a race, so a failed test gets a second try.
firefox chromium: TESTS = $(ALONE) -k $@ -o cache_dir=build/$@-tests
firefox chromium:
	$(MAKE) test-browser ARGS="$(TESTS)" || $(MAKE) test-browser ARGS="$(TESTS) --last-failed"

test-slow test-languages conformance:
	$(MAKE) $@ ARGS="$(ALONE)"

wheel:
	$(MAKE) wheels ARCHS=$$(uname -m)
	.ci/try-install dist/*.whl
