FROM python:3.11-slim

COPY . /tmp/source
RUN python -m venv /opt/holdem \
    && /opt/holdem/bin/pip install --no-cache-dir -c /tmp/source/constraints.txt '/tmp/source[postgres]' \
    && rm -rf /tmp/source
RUN useradd --create-home --uid 10001 holdem && install -d -o holdem -m 700 /data

ENV PATH=/opt/holdem/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
# The default database, holdem.db, is made in the working directory.
WORKDIR /data
VOLUME /data

ENTRYPOINT ["holdem"]
CMD ["run"]
