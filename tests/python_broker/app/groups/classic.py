"""A classic group's answers to its members. The broker gathers them, and one of them assigns."""

import uuid

from cluster import Cluster, PartitionId
from connection import Call
from errors import Error, RefusedError
from storage.journal import Journal
from timing import Timer
from wire import Message

from groups.classic_member import ClassicMember, common_protocols, elect_protocol
from groups.classic_rounds import COMPLETING, PREPARING, ClassicRounds
from groups.group import GROUP_ENTRY, STABLE

FIRST_VERSION_THAT_NEEDS_AN_ID = 4
FIRST_VERSION_THAT_CAN_SKIP = 9


class ClassicGroup(ClassicRounds):
    def __init__(self, group_id: str, cluster: Cluster, journal: Journal) -> None:
        super().__init__(group_id, cluster, journal)
        self._promised_ids: set[str] = set()

    def check_join(self, request: Message) -> ClassicMember | None:
        """Gives the member that the request is from, or None for a newcomer."""
        member_id, instance_id = request["member_id"], request["instance_id"]
        member = self.members.get(member_id) if member_id else self._by_instance(instance_id)
        others = [other for other in self.members.values() if other is not member]
        is_of_another_type = self.members and request["protocol_type"] != self.protocol_type
        if is_of_another_type or not common_protocols((each["name"] for each in request["protocols"]), others):
            raise RefusedError(Error.INCONSISTENT_GROUP_PROTOCOL)
        if member_id and (instance_id is not None or member_id not in self._promised_ids):
            return self.identify(member_id, instance_id)
        return member

    async def join(self, member: ClassicMember | None, request: Message, call: Call) -> Message:
        if member is None:
            return await self._join_newcomer(request, call)
        member.note_client(call)
        has_changed = member.take_join(request)
        if not request["member_id"]:
            return await self._take_over(member, call)
        if has_changed or self.state == PREPARING or (self.state == STABLE and member.id == self.leader_id):
            return await self._join_round(member)
        self.keep_alive(member)
        return self._join_reply(member)

    async def sync(self, request: Message, call: Call) -> Message:
        member = self._current_member(request)
        if call.version >= 5 and (request["protocol_type"], request["protocol"]) != (self.protocol_type, self.protocol):
            raise RefusedError(Error.INCONSISTENT_GROUP_PROTOCOL)
        self.keep_alive(member)
        if self.state == PREPARING:
            raise RefusedError(Error.REBALANCE_IN_PROGRESS)
        self._unsynced.discard(member)
        if self.state == STABLE:
            return self._sync_reply(member)
        reply = member.syncing.hold()
        if member.id == self.leader_id:
            self._assign({each["member_id"]: each["assignment"] for each in request["assignments"]})
        return await reply

    def heartbeat(self, request: Message) -> None:
        self.keep_alive(self._current_member(request))
        if self.state == PREPARING:
            raise RefusedError(Error.REBALANCE_IN_PROGRESS)

    def check_commit(self, request: Message, version: int, partitions: list[PartitionId]) -> None:
        if request["generation"] < 0 and not self.members:
            return
        self.keep_alive(self._current_member(request))
        if self.state == COMPLETING:
            raise RefusedError(Error.REBALANCE_IN_PROGRESS)

    def subscribes_to(self, topic_name: str) -> bool:
        return any(member.subscribes_to(topic_name, self.protocol) for member in self.members.values())

    def leave(self, member_id: str, instance_id: str | None) -> None:
        member = None if member_id else self._by_instance(instance_id)
        self.remove([member or self.identify(member_id, instance_id)])

    def identify(self, member_id: str, instance_id: str | None) -> ClassicMember:
        if instance_id is None:
            return self.member(member_id)
        member = self._by_instance(instance_id)
        if member is None:
            raise RefusedError(Error.UNKNOWN_MEMBER_ID)
        if member.id != member_id:
            raise RefusedError(Error.FENCED_INSTANCE_ID)
        return member

    def _current_member(self, request: Message) -> ClassicMember:
        member = self.identify(request["member_id"], request["instance_id"])
        if request["generation"] != self.generation:
            raise RefusedError(Error.ILLEGAL_GENERATION)
        return member

    async def _join_newcomer(self, request: Message, call: Call) -> Message:
        member_id = request["member_id"] or str(uuid.uuid4())
        if (
            not request["member_id"]
            and request["instance_id"] is None
            and call.version >= FIRST_VERSION_THAT_NEEDS_AN_ID
        ):
            self._promised_ids.add(member_id)
            Timer().start(request["session_timeout_ms"], self._promised_ids.discard, member_id)
            return {"error_code": Error.MEMBER_ID_REQUIRED, "member_id": member_id}
        self._promised_ids.discard(member_id)
        gather_ms = 0 if self.members else self.cluster.config["group.initial.rebalance.delay.ms"]
        member = self.members[member_id] = ClassicMember(member_id, instance_id=request["instance_id"])
        member.note_client(call)
        member.take_join(request)
        self.protocol_type = request["protocol_type"]
        return await self._join_round(member, gather_ms)

    async def _join_round(self, member: ClassicMember, gather_ms: int = 0) -> Message:
        reply = member.joining.hold()
        self._rebalance(gather_ms)
        return await reply

    async def _take_over(self, member: ClassicMember, call: Call) -> Message:
        """A static member's new process takes the place of its old one."""
        old_id = member.id
        member.turn_away(Error.FENCED_INSTANCE_ID)
        member.id = str(uuid.uuid4())
        self.members = {each.id: each for each in self.members.values()}
        if self.leader_id == old_id:
            self.leader_id = member.id
        if self.state != STABLE or elect_protocol(list(self.members.values())) != self.protocol:
            self._store_new_id(member)
            return await self._join_round(member)
        self.save()
        self._unsynced.discard(member)
        self.keep_alive(member)
        reply = self._join_reply(member)
        if member.id != self.leader_id:
            return reply
        if call.version >= FIRST_VERSION_THAT_CAN_SKIP:
            return reply | {"skip_assignment": True}
        return reply | {"leader_id": old_id, "members": []}

    def _store_new_id(self, member: ClassicMember) -> None:
        """Amends the last stable generation, since one that is being formed has no assignments to store."""
        stored = self._journal.get((GROUP_ENTRY, self.id))
        for each in stored["members"] if stored else ():
            if each["instance_id"] == member.instance_id:
                if stored["attributes"]["leader_id"] == each["id"]:
                    stored["attributes"]["leader_id"] = member.id
                each["id"] = member.id
                self._journal.put((GROUP_ENTRY, self.id), stored)
