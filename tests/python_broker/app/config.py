"""The settings in server.properties, and the ids in meta.properties."""

import base64
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from settings import GROUP_KEYS, TOPIC_KEYS, Key, Kind
from wire import NO_UUID

DEFAULT_LISTENERS = "PLAINTEXT://127.0.0.1:9092"
DEFAULT_LOG_DIR = "/tmp/kraft-combined-logs"

BROKER_KEYS = {
    "auto.create.topics.enable": Key(Kind.BOOLEAN, "true"),
    "brokerlab.rebootstrap.count": Key(Kind.INT, 0),
    "group.initial.rebalance.delay.ms": Key(Kind.INT, 3000),
    "group.max.session.timeout.ms": Key(Kind.INT, 1_800_000),
    "group.min.session.timeout.ms": Key(Kind.INT, 6000),
    "group.share.max.share.sessions": Key(Kind.INT, 2000),
    "group.share.max.size": Key(Kind.INT, 200),
    "log.initial.task.delay.ms": Key(Kind.LONG, 30_000),
    "log.retention.check.interval.ms": Key(Kind.LONG, 300_000),
    "max.incremental.fetch.session.cache.slots": Key(Kind.INT, 1000),
    "max.request.partition.size.limit": Key(Kind.INT, 2000),
    "node.id": Key(Kind.INT, 1),
    "num.partitions": Key(Kind.INT, 1),
    "offset.metadata.max.bytes": Key(Kind.INT, 4096),
    "offsets.retention.check.interval.ms": Key(Kind.LONG, 600_000),
}


@dataclass(frozen=True)
class Config:
    port: int
    advertised_host: str
    advertised_port: int
    log_dir: Path
    node_id: int
    cluster_id: str
    directory_id: bytes
    properties: dict[str, str]

    def __getitem__(self, name: str) -> Any:
        key = BROKER_KEYS[name]
        return key.kind.parse(self.properties.get(name, str(key.default)))

    @classmethod
    def load(cls, path: Path | None) -> "Config":
        properties = _read_properties(path) if path else {}
        listeners = properties.get("listeners", DEFAULT_LISTENERS)
        _, port = _plaintext_address(listeners)
        advertised_host, advertised_port = _plaintext_address(properties.get("advertised.listeners", listeners))
        log_dir = Path(properties.get("log.dirs", DEFAULT_LOG_DIR))
        meta_path = log_dir / "meta.properties"
        meta = _read_properties(meta_path) if meta_path.exists() else {}
        return cls(
            port=port,
            advertised_host=advertised_host or "127.0.0.1",
            advertised_port=advertised_port,
            log_dir=log_dir,
            node_id=int(properties.get("node.id", "1")),
            cluster_id=meta.get("cluster.id", ""),
            directory_id=base64.urlsafe_b64decode(meta["directory.id"] + "==") if "directory.id" in meta else NO_UUID,
            properties=properties,
        )


def kind_of(name: str) -> Kind:
    """The kind of value that a line of server.properties has."""
    keys = BROKER_KEYS | {key.broker_name: key for key in (TOPIC_KEYS | GROUP_KEYS).values()}
    return keys[name].kind if name in keys else Kind.UNKNOWN


def _read_properties(path: Path) -> dict[str, str]:
    lines = path.read_text().splitlines()
    pairs = (line.split("=", 1) for line in lines if "=" in line and not line.startswith("#"))
    return {key.strip(): value.strip() for key, value in pairs}


def _plaintext_address(listeners: str) -> tuple[str, int]:
    addresses = dict(listener.strip().split("://") for listener in listeners.split(","))
    host, _, port = addresses["PLAINTEXT"].rpartition(":")
    return host, int(port)
