"""A share group's members. An assignment only spreads the load, so nobody waits for anybody."""

from dataclasses import dataclass, field

from cluster import Cluster, PartitionId
from connection import Call
from errors import Error, RefusedError
from storage.journal import Journal
from wire import Message

from groups.assignors import Subscriptions, assign_shared, existing_topics
from groups.group import JOINING, LEAVING, Group, Member


@dataclass(eq=False)
class ShareMember(Member):
    rack_id: str | None = None
    topic_names: list[str] = field(default_factory=list)
    epoch: int = 0
    previous_epoch: int = 0
    assigned: set[PartitionId] = field(default_factory=set)
    """What it was last told."""
    target: set[PartitionId] = field(default_factory=set)


class ShareGroup(Group):
    type = protocol_type = "share"
    member_class = ShareMember
    stored_attributes = ("epoch", "partitions", "_subscriptions")

    def __init__(self, group_id: str, cluster: Cluster, journal: Journal) -> None:
        super().__init__(group_id, cluster, journal)
        self.epoch = 0
        self.partitions: set[PartitionId] = set()  # All that were ever assigned or altered.
        self._subscriptions: Subscriptions = {}  # Those that the targets were made for.

    def heartbeat(self, request: Message, call: Call) -> tuple[int, set[PartitionId] | None]:
        """Gives the member's epoch, and its assignment if it is to be told."""
        member = self._admit(request["member_id"], request["member_epoch"])
        if request["member_epoch"] == LEAVING:
            self._remove(member)
            return LEAVING, None
        member.note_client(call)
        member.rack_id = request["rack_id"] or member.rack_id
        names = request["topic_names"]
        if names is not None and set(names) != set(member.topic_names):
            member.topic_names = sorted(set(names))
            self._reassign()
        # A member that is not in the epoch that it was told has missed a reply, and perhaps an assignment.
        must_tell = names is not None or member.assigned != member.target or request["member_epoch"] != member.epoch
        member.assigned = member.target
        if member.epoch != self.epoch:
            member.previous_epoch, member.epoch = member.epoch, self.epoch
        self.keep_alive(member)
        self.save()
        return member.epoch, member.assigned if must_tell else None

    def take_on_partitions(self) -> set[PartitionId]:
        """Adds the assigned partitions to the group's. Gives the new ones of the topics that it had before."""
        known_topics = {topic_id for topic_id, _ in self.partitions}
        new = {partition for member in self.members.values() for partition in member.target} - self.partitions
        if new:
            self.partitions |= new
            self.save()
        return {partition for partition in new if partition[0] in known_topics}

    def keep_alive(self, member: ShareMember) -> None:
        member.session.start(self.settings["share.session.timeout.ms"], self._remove, member)

    def follow_topics(self) -> None:
        self.partitions = {partition for partition in self.partitions if partition[0] in self.cluster.topics_by_id}
        if self._current_subscriptions() != self._subscriptions:
            self._reassign()
        self.save()

    def _admit(self, member_id: str, epoch: int) -> ShareMember:
        if epoch == JOINING and member_id not in self.members:
            if len(self.members) >= self.cluster.config["group.share.max.size"]:
                raise RefusedError(Error.GROUP_MAX_SIZE_REACHED)
            self.members[member_id] = ShareMember(member_id)
        member = self.member(member_id)
        if epoch not in (JOINING, LEAVING, member.epoch, member.previous_epoch):
            raise RefusedError(Error.FENCED_MEMBER_EPOCH)
        return member

    def _remove(self, member: ShareMember) -> None:
        member.session.cancel()
        del self.members[member.id]
        self._reassign()
        self.save()

    def _current_subscriptions(self) -> Subscriptions:
        return {member.id: existing_topics(self.cluster, member.topic_names) for member in self.members.values()}

    def _reassign(self) -> None:
        self.epoch += 1
        self._subscriptions = self._current_subscriptions()
        for member_id, target in assign_shared(self._subscriptions).items():
            self.members[member_id].target = target
