"""Deleting old segments, by age and by size."""

from cluster import Cluster
from settings import Settings
from storage.log import Log
from timing import now_ms

NO_LIMIT = -1


def apply_retention(cluster: Cluster) -> None:
    for partition in cluster.partitions():
        settings = cluster.topic_settings(partition.topic_name)
        if "delete" in settings["cleanup.policy"]:
            partition.log.delete_before(_first_offset_to_keep(partition.log, settings))


def _first_offset_to_keep(log: Log, settings: Settings) -> int:
    max_bytes, max_age = settings["retention.bytes"], settings["retention.ms"]
    size_left = sum(segment.size for segment in log.segments)
    for segment in log.segments:
        size_left -= segment.size
        is_surplus = NO_LIMIT < max_bytes <= size_left
        is_old = NO_LIMIT < max_age < now_ms() - segment.last_time()
        if not (is_surplus or is_old):
            return segment.base_offset
    return log.end_offset
