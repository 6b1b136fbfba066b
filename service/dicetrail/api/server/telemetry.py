"""Metrics across workers, and logs as JSON lines. Neither ever holds a path, header or body."""

import logging
import os
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache

import msgspec
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from dicetrail.store.archive.health import Health

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_REQUESTS = Histogram(
    "dicetrail_request_seconds",
    "Time until a reply begins.",
    ("route", "status"),
    buckets=_SECONDS,
    registry=None,
)
WORK = Counter("dicetrail_heavy_work_units", "Work beyond that of an ordinary request.", registry=None)
LISTENERS = Gauge("dicetrail_listeners", "Open event feeds.", multiprocess_mode="livesum", registry=None)
_encode = msgspec.json.Encoder().encode


@cache
def _series(route: str, status: int) -> Histogram:
    return _REQUESTS.labels(route, status)


def note_request(request_id: str, route: str, status: int, seconds: float, key_name: str | None) -> None:
    """`route` is the pattern, not the path: a record's id is the permission to read it."""
    _series(route, status).observe(seconds)
    line = {
        "time": datetime.now(UTC),
        "level": "info",
        "request_id": request_id,
        "route": route,
        "status": status,
        "ms": round(seconds * 1000, 2),
    }
    if key_name:
        line["key"] = key_name
    os.write(2, _encode(line) + b"\n")


def metrics(archive: Health | None) -> bytes:
    registry = CollectorRegistry()
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)
    else:
        for metric in (_REQUESTS, WORK, LISTENERS):
            registry.register(metric)
    if archive:
        registry.register(_ArchiveMetrics(archive))
    return generate_latest(registry)


class _ArchiveMetrics(Collector):
    def __init__(self, health: Health) -> None:
        self._health = health

    def collect(self) -> Iterator[GaugeMetricFamily]:
        health = self._health
        yield GaugeMetricFamily("dicetrail_archive_lag_seconds", "How overdue a pass is.", health.lag)
        name = "dicetrail_archive_last_error_timestamp_seconds"
        error = GaugeMetricFamily(name, "When archiving last failed.", labels=["code"])
        error.add_metric([health.error], health.error_time)
        yield error


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        # gunicorn quotes a malformed request back, and that may hold a token.
        if message.startswith(("Invalid request", "Error handling request")):
            message = " ".join(message.split()[:3]).removesuffix(" from")
        line = {"time": datetime.now(UTC), "level": record.levelname.lower(), "message": message}
        if request_id := getattr(record, "request_id", None):
            line["request_id"] = request_id
        if record.exc_info and record.exc_info[0]:
            # An exception's own message may quote a seed, so only its kind and place are logged.
            line["exception"] = record.exc_info[0].__name__
            line["traceback"] = "".join(traceback.format_tb(record.exc_info[2]))
        return _encode(line).decode()
