FROM python:3.12-slim AS build
RUN python -m venv /opt/buzzboard
COPY requirements/run.txt /source/requirements/run.txt
RUN /opt/buzzboard/bin/pip install --no-cache-dir --require-hashes -r /source/requirements/run.txt
COPY . /source
RUN /opt/buzzboard/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.12-slim
RUN useradd --uid 10001 --create-home buzzboard && install -d -o buzzboard -g buzzboard -m 700 /data
COPY --from=build /opt/buzzboard /opt/buzzboard
COPY deploy/make_password.py deploy/check_health.py /deploy/
ENV PATH=/opt/buzzboard/bin:$PATH PYTHONUNBUFFERED=1 BUZZBOARD_DATA_DIR=/data
USER buzzboard
WORKDIR /home/buzzboard
EXPOSE 8000
CMD ["buzzboard", "serve", "--host", "0.0.0.0", "--port", "8000"]
