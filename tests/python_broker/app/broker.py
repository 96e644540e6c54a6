"""All the state of a running broker."""

from functools import partial

from cluster import Cluster
from config import Config
from fetch_sessions import FetchSessions
from groups.coordinator import Coordinator
from groups.offsets import Offsets
from retention import apply_retention
from share.partitions import SharePartitions
from share.sessions import ShareSessions
from storage.journal import Journal
from storage.producers import ProducerIds
from timing import repeat


class Broker:
    """It starts timers, and so must be made in the running event loop."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.rebootstraps_left = config["brokerlab.rebootstrap.count"]
        self.cluster = Cluster(config)
        self.producer_ids = ProducerIds(config.log_dir / "next-producer-id")
        self.fetch_sessions = FetchSessions(config["max.incremental.fetch.session.cache.slots"])
        self.journal = Journal(config.log_dir / "groups.journal")
        self.groups = Coordinator(self.cluster, self.journal)
        self.offsets = Offsets(self.cluster, self.journal)
        self.share_partitions = SharePartitions(self.cluster, self.journal)
        self.share_sessions = ShareSessions(config["group.share.max.share.sessions"], self.share_partitions)
        check_logs = partial(apply_retention, self.cluster)
        repeat(config["log.initial.task.delay.ms"], config["log.retention.check.interval.ms"], check_logs)
        offsets_interval = config["offsets.retention.check.interval.ms"]
        repeat(offsets_interval, offsets_interval, self.offsets.delete_obsolete)
