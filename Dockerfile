# Any image with Python 3.11 or later, its venv module and apt-get will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
# The compiler's exact version does not matter, and Debian keeps only the latest.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY deploy/requirements.txt deploy/build-requirements.txt ./
RUN python3 -m venv /opt/build \
    && python3 -m venv --without-pip /opt/tilerack \
    && /opt/build/bin/pip install --no-cache-dir --require-hashes -r build-requirements.txt \
    && /opt/build/bin/pip --python /opt/tilerack/bin/python install --no-cache-dir --require-hashes -r requirements.txt
COPY . .
RUN /opt/build/bin/pip wheel --no-cache-dir --no-deps --no-build-isolation --wheel-dir /wheels . \
    && /opt/build/bin/pip --python /opt/tilerack/bin/python install --no-cache-dir --no-deps /wheels/*.whl
# Such as "french german". Their dictionaries stay behind in this stage.
ARG LANGUAGES=
RUN mkdir /wordlists \
    && if [ -n "$LANGUAGES" ]; then \
        /opt/build/bin/pip install --no-cache-dir --require-hashes --target /opt/languages -r deploy/languages-requirements.txt \
        && PYTHONPATH=/opt/languages /opt/tilerack/bin/tilerack add "$LANGUAGES" --wordlists /wordlists --cache /var/cache/tilerack; \
    fi \
    && /opt/tilerack/bin/tilerack compile --wordlists /wordlists --cache /var/cache/tilerack

FROM ${BASE}
COPY --from=build /opt/tilerack /opt/tilerack
COPY --from=build --chown=10001:10001 /var/cache/tilerack /var/cache/tilerack
COPY --from=build /wordlists /data/wordlists
RUN mkdir -p /data/rulesets /data/leaves
ENV PATH=/opt/tilerack/bin:$PATH \
    PYTHONDONTWRITEBYTECODE=1 \
    TILERACK_HOST=0.0.0.0 \
    TILERACK_CACHE=/var/cache/tilerack \
    TILERACK_WORDLISTS=/data/wordlists \
    TILERACK_RULESETS=/data/rulesets \
    TILERACK_LEAVES=/data/leaves
USER 10001:10001
EXPOSE 8000 8001
# With the command `rooms`, the default port is 8001.
HEALTHCHECK --interval=15s --timeout=10s --start-period=120s \
    CMD ["python", "-S", "-c", "import os, http.client as h; e = os.environ.get; c = h.HTTPConnection('127.0.0.1', int(e('TILERACK_PORT') or e('PORT') or 8000 + ('\\0rooms\\0' in open('/proc/1/cmdline').read())), timeout=8); c.request('GET', e('SCRIPT_NAME', '') + '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["tilerack"]
CMD ["serve"]
