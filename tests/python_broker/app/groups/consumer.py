"""A consumer group: the broker works out a target, and steers each member to its part."""

from collections import Counter
from dataclasses import dataclass, field

from cluster import Cluster, PartitionId
from connection import Call
from errors import Error, RefusedError
from partition_lists import partition_ids
from storage.journal import Journal
from timing import Timer
from wire import Message

from groups.assignors import ASSIGNORS, DEFAULT_ASSIGNOR, Subscriptions, existing_topics
from groups.group import JOINING, LEAVING, Group, Member, transient
from groups.patterns import compile_pattern

STEPPING_OUT = -2  # As a static member's epoch.
FIRST_COMMIT_VERSION = 9
RECONCILING = "Reconciling"


@dataclass(eq=False)
class ConsumerMember(Member):
    instance_id: str | None = None
    rack_id: str | None = None
    rebalance_timeout_ms: int = 0
    topic_names: list[str] = field(default_factory=list)
    regex: str | None = None
    assignor: str | None = None
    epoch: int = 0
    previous_epoch: int = 0
    target: set[PartitionId] = field(default_factory=set)
    assigned: dict[PartitionId, int] = field(default_factory=dict)
    """Each with the epoch in which the member got it."""
    revoking: dict[PartitionId, int] = field(default_factory=dict)
    revocation: Timer = transient(Timer)

    @property
    def held(self) -> dict[PartitionId, int]:
        return self.assigned | self.revoking

    def subscribed_names(self, cluster: Cluster) -> set[str]:
        matching = filter(compile_pattern(self.regex).fullmatch, cluster.topics_by_name) if self.regex else ()
        return {*self.topic_names, *matching}

    def take_heartbeat(self, request: Message) -> bool:
        """Takes over what the heartbeat does not leave as before, and tells whether its subscription is new."""
        before = set(self.topic_names), self.regex or None
        for name in ("rack_id", "topic_names", "regex", "assignor"):
            if request[name] is not None:
                setattr(self, name, request[name])
        if request["rebalance_timeout_ms"] != -1:
            self.rebalance_timeout_ms = request["rebalance_timeout_ms"]
        return (set(self.topic_names), self.regex or None) != before

    def end_revocation(self) -> None:
        self.revoking = {}
        self.revocation.cancel()


class ConsumerGroup(Group):
    """The target is made as soon as the epoch is raised, so it is never older than the epoch."""

    type = protocol_type = "consumer"
    member_class = ConsumerMember
    stored_attributes = ("epoch", "assignor", "_subscriptions")

    def __init__(self, group_id: str, cluster: Cluster, journal: Journal) -> None:
        super().__init__(group_id, cluster, journal)
        self.epoch = 0
        self.assignor = DEFAULT_ASSIGNOR
        self._subscriptions: Subscriptions = {}  # Those that the target was made for.

    @property
    def state(self) -> str:
        is_behind = (each.epoch != self.epoch or each.held.keys() != each.target for each in self.members.values())
        return RECONCILING if any(is_behind) else super().state

    def heartbeat(self, request: Message, call: Call) -> tuple[int, set[PartitionId] | None]:
        """Gives the member's epoch, and its assignment if it is to be told."""
        epoch = request["member_epoch"]
        owned = None if request["owned"] is None else set(partition_ids(request["owned"]))
        member = self._admit(request) if epoch == JOINING else self._recognize(request, owned)
        if epoch == LEAVING:
            self._remove(member)
            return epoch, None
        if epoch == STEPPING_OUT:
            member.epoch = STEPPING_OUT
            member.end_revocation()
            self.save()
            return epoch, None

        has_missed_reply, before = epoch != member.epoch, set(member.assigned)
        member.note_client(call)
        if member.take_heartbeat(request) or member.id not in self._subscriptions or self._elect() != self.assignor:
            self._reassign()
        self._reconcile(member, owned)
        self.keep_alive(member)
        self.save()
        must_tell = has_missed_reply or is_complete(request) or member.assigned.keys() != before
        return member.epoch, set(member.assigned) if must_tell else None

    def keep_alive(self, member: ConsumerMember) -> None:
        member.session.start(self.settings["consumer.session.timeout.ms"], self._remove, member)

    def follow_topics(self) -> None:
        if self._current_subscriptions() != self._subscriptions:
            self._reassign()
            self.save()

    def restore(self, stored: Message) -> None:
        super().restore(stored)
        for member in self.members.values():
            if member.revoking:
                member.revocation.start(member.rebalance_timeout_ms, self._remove, member)

    def check_commit(self, request: Message, version: int, partitions: list[PartitionId]) -> None:
        epoch = request["generation"]
        if epoch < 0 and not self.members:
            return
        member = self.member(request["member_id"])
        if version < FIRST_COMMIT_VERSION:
            raise RefusedError(Error.UNSUPPORTED_VERSION)
        held = member.held
        has_held_since = epoch < member.epoch and all(each in held and held[each] <= epoch for each in partitions)
        if epoch != member.epoch and not has_held_since:
            raise RefusedError(Error.STALE_MEMBER_EPOCH)

    def subscribes_to(self, topic_name: str) -> bool:
        return any(topic_name in member.subscribed_names(self.cluster) for member in self.members.values())

    def _admit(self, request: Message) -> ConsumerMember:
        member_id = request["member_id"]
        static = self._by_instance(request["instance_id"])
        if static and static.id != member_id:
            if static.epoch != STEPPING_OUT or member_id in self.members:
                raise RefusedError(Error.UNRELEASED_INSTANCE_ID)
            self._subscriptions[member_id] = self._subscriptions.pop(static.id)
            self.members[member_id] = self.members.pop(static.id)
            static.id = member_id
        return self.members.setdefault(member_id, ConsumerMember(member_id, instance_id=request["instance_id"]))

    def _recognize(self, request: Message, owned: set[PartitionId] | None) -> ConsumerMember:
        static = self._by_instance(request["instance_id"])
        if request["instance_id"] is not None and static is None:
            raise RefusedError(Error.UNKNOWN_MEMBER_ID)
        if static and static.id != request["member_id"]:
            raise RefusedError(Error.FENCED_INSTANCE_ID)
        member, epoch = self.member(request["member_id"]), request["member_epoch"]
        has_lost_reply = epoch == member.previous_epoch and owned is not None and owned <= member.assigned.keys()
        if epoch > 0 and (member.epoch == STEPPING_OUT or not (epoch == member.epoch or has_lost_reply)):
            raise RefusedError(Error.FENCED_MEMBER_EPOCH)
        return member

    def _reconcile(self, member: ConsumerMember, owned: set[PartitionId] | None) -> None:
        _release(member, owned)
        surplus = member.assigned.keys() - member.target
        if surplus and not member.revoking:
            member.revocation.start(member.rebalance_timeout_ms, self._remove, member)
            member.revoking |= {partition: member.assigned.pop(partition) for partition in surplus}
            _release(member, owned)
        if member.revoking:
            return
        if member.epoch != self.epoch:
            member.previous_epoch, member.epoch = member.epoch, self.epoch
        if missing := member.target - member.assigned.keys():
            free = missing.difference(*(other.held for other in self.members.values()))
            member.assigned |= dict.fromkeys(free, member.epoch)

    def _remove(self, member: ConsumerMember) -> None:
        member.session.cancel()
        member.end_revocation()
        del self.members[member.id]
        self._reassign()
        self.save()

    def _elect(self) -> str:
        votes = Counter(member.assignor for member in self.members.values() if member.assignor)
        return max(sorted(votes), key=votes.get, default=DEFAULT_ASSIGNOR)

    def _current_subscriptions(self) -> Subscriptions:
        cluster = self.cluster
        return {each.id: existing_topics(cluster, each.subscribed_names(cluster)) for each in self.members.values()}

    def _reassign(self) -> None:
        self.epoch += 1
        self.assignor, self._subscriptions = self._elect(), self._current_subscriptions()
        previous = {member.id: member.target for member in self.members.values()}
        for member_id, target in ASSIGNORS[self.assignor](self._subscriptions, previous).items():
            self.members[member_id].target = target


def _release(member: ConsumerMember, owned: set[PartitionId] | None) -> None:
    """Frees what the member is revoking, if it says that it has none of that."""
    if owned is not None and owned.isdisjoint(member.revoking):
        member.end_revocation()


def is_complete(request: Message) -> bool:
    """Whether a heartbeat leaves out nothing that a join needs."""
    has_subscription = request["topic_names"] is not None or request["regex"] is not None
    return has_subscription and request["rebalance_timeout_ms"] != -1 and request["owned"] is not None
