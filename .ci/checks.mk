# The slower checks of .ci/run, the longest first.
SEARCHES := $(addprefix tests/engine/test_,against_reference.py playout.py endgames.py words.py study.py puzzles.py grids.py crosswords.py)
SURFACE := tests/release tests/lexicon $(addprefix tests/web/test_,access.py contract.py extending.py wsgi.py)

.PHONY: all image sanitize test-browser conformance wheel test-lowest test-languages
all: image sanitize test-browser conformance wheel test-lowest test-languages

image:
	$(MAKE) $@

sanitize:
	$(MAKE) $@ ARGS="--quiet $(SEARCHES)" FUZZ="--rounds 10000"

test-lowest:
	$(MAKE) $@ ARGS="--quiet $(SURFACE)"

test-browser test-languages conformance:
	$(MAKE) $@ ARGS="--quiet --numprocesses 0"

wheel:
	$(MAKE) wheels ARCHS=$$(uname -m)
	.ci/try-install dist/*.whl
