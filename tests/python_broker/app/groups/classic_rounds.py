"""The states of a classic group, and the timeouts that move it on when members do not."""

from cluster import Cluster
from errors import Error
from storage.journal import Journal
from timing import Timer
from wire import Message

from groups.classic_member import ClassicMember, elect_protocol
from groups.group import EMPTY, STABLE, Group

PREPARING, COMPLETING = "PreparingRebalance", "CompletingRebalance"


class ClassicRounds(Group):
    type = "classic"
    member_class = ClassicMember
    stored_attributes = ("protocol_type", "protocol", "generation", "leader_id")

    def __init__(self, group_id: str, cluster: Cluster, journal: Journal) -> None:
        super().__init__(group_id, cluster, journal)
        self.protocol_type = ""
        self.protocol: str | None = None
        self.generation = 0
        self.leader_id: str | None = None
        self._phase: str | None = None  # PREPARING or COMPLETING, during a rebalance.
        self._unsynced: set[ClassicMember] = set()
        self._is_gathering = False  # The first rebalance waits for more members, to spare one rebalance for each.
        self._deadline = Timer()

    @property
    def state(self) -> str:
        return (self._phase or STABLE) if self.members else EMPTY

    def follow_topics(self) -> None:
        """The members watch their topics themselves."""

    def keep_alive(self, member: ClassicMember) -> None:
        member.session.start(member.session_timeout_ms, self._expire, member)

    def remove(self, members: list[ClassicMember]) -> None:
        for member in members:
            self._drop(member)
        self._rebalance()

    def _drop(self, member: ClassicMember) -> None:
        del self.members[member.id]
        member.session.cancel()
        member.turn_away(Error.UNKNOWN_MEMBER_ID)

    def _expire(self, member: ClassicMember) -> None:
        if not (member.joining or member.syncing):  # Otherwise its session starts anew when it is answered.
            self.remove([member])

    def _rebalance(self, gather_ms: int = 0) -> None:
        """Starts a round of joins unless one is under way, and completes it if nobody is missing."""
        if not self.members:
            self._become_empty()
            return
        if self._phase != PREPARING:
            self._phase, self._is_gathering = PREPARING, gather_ms > 0
            self._answer_syncs(Error.REBALANCE_IN_PROGRESS)
            if self._is_gathering:
                self._deadline.start(min(gather_ms, self._rebalance_timeout_ms()), self._stop_waiting_for_joins)
            else:
                self._deadline.start(self._rebalance_timeout_ms(), self._stop_waiting_for_joins)
        if not self._is_gathering and all(member.joining for member in self.members.values()):
            self._complete_round()

    def _become_empty(self) -> None:
        self._phase = self.protocol = self.leader_id = None
        self._deadline.cancel()
        self.save()

    def _rebalance_timeout_ms(self) -> int:
        return max(member.rebalance_timeout_ms for member in self.members.values())

    def _stop_waiting_for_joins(self) -> None:
        self._is_gathering = False
        for member in list(self.members.values()):
            if not member.joining and member.instance_id is None:
                self._drop(member)
        if not self.members:
            self._become_empty()
        elif any(member.joining for member in self.members.values()):
            self._complete_round()
        else:  # Only absent static members are left, and none of them can lead.
            self._deadline.start(self._rebalance_timeout_ms(), self._stop_waiting_for_joins)

    def _complete_round(self) -> None:
        present = [member for member in self.members.values() if member.joining]
        if self.members.get(self.leader_id) not in present:
            self.leader_id = present[0].id
        self._phase = COMPLETING
        self.generation += 1
        self.protocol = elect_protocol(list(self.members.values()))
        self._unsynced = set(self.members.values())
        self._deadline.start(self._rebalance_timeout_ms(), self._stop_waiting_for_syncs)
        for member in present:
            member.joining.answer(self._join_reply(member))
            self.keep_alive(member)

    def _stop_waiting_for_syncs(self) -> None:
        if self._unsynced:
            self.remove(list(self._unsynced))

    def _assign(self, assignments: dict[str, bytes]) -> None:
        for member in self.members.values():
            member.assignment = assignments.get(member.id, b"")
        self._phase = None
        self.save()
        self._answer_syncs(Error.NONE)

    def _answer_syncs(self, error: Error) -> None:
        for member in self.members.values():
            if member.syncing:
                member.syncing.answer({"error_code": error} if error else self._sync_reply(member))
                self.keep_alive(member)

    def _join_reply(self, member: ClassicMember) -> Message:
        shown = self.members.values() if member.id == self.leader_id else ()
        return {
            "generation": self.generation,
            "protocol_type": self.protocol_type,
            "protocol": self.protocol,
            "leader_id": self.leader_id,
            "member_id": member.id,
            "members": [
                {"id": each.id, "instance_id": each.instance_id, "metadata": each.protocols[self.protocol]}
                for each in shown
            ],
        }

    def _sync_reply(self, member: ClassicMember) -> Message:
        return {"protocol_type": self.protocol_type, "protocol": self.protocol, "assignment": member.assignment}
