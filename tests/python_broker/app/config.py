"""The settings in server.properties, and the cluster's id from meta.properties."""

from dataclasses import dataclass
from pathlib import Path

DEFAULT_LISTENERS = "PLAINTEXT://127.0.0.1:9092"
DEFAULT_LOG_DIR = "/tmp/kraft-combined-logs"


@dataclass(frozen=True)
class Config:
    port: int
    advertised_host: str
    advertised_port: int
    log_dir: Path
    node_id: int
    cluster_id: str

    @classmethod
    def load(cls, path: Path | None) -> "Config":
        properties = _read_properties(path) if path else {}
        listeners = properties.get("listeners", DEFAULT_LISTENERS)
        _, port = _plaintext_address(listeners)
        advertised_host, advertised_port = _plaintext_address(properties.get("advertised.listeners", listeners))
        log_dir = Path(properties.get("log.dirs", DEFAULT_LOG_DIR))
        meta_path = log_dir / "meta.properties"
        return cls(
            port=port,
            advertised_host=advertised_host or "127.0.0.1",
            advertised_port=advertised_port,
            log_dir=log_dir,
            node_id=int(properties.get("node.id", "1")),
            cluster_id=_read_properties(meta_path)["cluster.id"] if meta_path.exists() else "",
        )


def _read_properties(path: Path) -> dict[str, str]:
    lines = path.read_text().splitlines()
    pairs = (line.split("=", 1) for line in lines if "=" in line and not line.startswith("#"))
    return {key.strip(): value.strip() for key, value in pairs}


def _plaintext_address(listeners: str) -> tuple[str, int]:
    addresses = dict(listener.strip().split("://") for listener in listeners.split(","))
    host, _, port = addresses["PLAINTEXT"].rpartition(":")
    return host, int(port)
