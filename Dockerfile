ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
COPY . /source
RUN python -m venv --without-pip /opt/mljudge \
    && python -m pip --python /opt/mljudge/bin/python install \
        --no-cache-dir -c /source/constraints.txt "/source[postgres]" \
    && PIP_CONSTRAINT=/source/constraints.txt UV_CONSTRAINT=/source/constraints.txt \
        /opt/mljudge/bin/mljudge install-torch \
    && /opt/mljudge/bin/python -m pip uninstall --yes --quiet uv pip

# The sandbox needs libseccomp2, which every Debian image has because apt depends on it.
FROM ${BASE}
# The base image has no bytecode and the server can't write any, so each start would compile it.
RUN python -m compileall -q -x '/(site-packages|tests?|idlelib|lib2to3)/' /usr/local/lib/python3* \
    && useradd --uid 10001 --home-dir /data --no-create-home --shell /usr/sbin/nologin mljudge \
    && install --directory --owner mljudge --group mljudge --mode 700 /data
COPY --from=build /opt/mljudge /opt/mljudge

ENV PATH=/opt/mljudge/bin:$PATH MLJUDGE_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
    CMD ["python", "-c", "from http.client import HTTPConnection; c = HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]

ENTRYPOINT ["mljudge"]
CMD ["serve", "--host", "0.0.0.0"]
