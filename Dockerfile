FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/penuche \
    && /opt/penuche/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home penuche && install -d -o penuche -m 700 /data
COPY --from=build /opt/penuche /opt/penuche
ENV PATH=/opt/penuche/bin:$PATH PENUCHE_DATA_DIR=/data
USER penuche
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["penuche", "serve", "--host", "0.0.0.0", "--no-browser"]
