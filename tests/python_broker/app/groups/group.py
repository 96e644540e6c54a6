"""What the three types of group have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar

from cluster import Cluster
from connection import Call
from errors import Error, RefusedError
from settings import Settings
from storage.journal import Journal
from timing import Timer
from wire import Message

GROUP_ENTRY = "group"
EMPTY, STABLE = "Empty", "Stable"
JOINING, LEAVING = 0, -1  # As a heartbeat's member epoch.


def transient(factory: Any = lambda: None) -> Any:
    """A field of a member that is not stored."""
    return field(default_factory=factory, metadata={"transient": True})


@dataclass(eq=False)
class Member:
    id: str
    client_id: str = ""
    client_host: str = ""
    session: Timer = transient(Timer)

    def note_client(self, call: Call) -> None:
        self.client_id, self.client_host = call.client_id, call.connection.host

    def snapshot(self) -> Message:
        return {each.name: getattr(self, each.name) for each in fields(self) if "transient" not in each.metadata}


class Group(ABC):
    type: ClassVar[str]
    member_class: ClassVar[Any]
    stored_attributes: ClassVar[tuple[str, ...]]
    protocol_type: str

    def __init__(self, group_id: str, cluster: Cluster, journal: Journal) -> None:
        self.id = group_id
        self.cluster = cluster
        self.members: dict[str, Any] = {}
        self._journal = journal

    @property
    def settings(self) -> Settings:
        return self.cluster.group_settings(self.id)

    @property
    def state(self) -> str:
        return STABLE if self.members else EMPTY

    @abstractmethod
    def follow_topics(self) -> None:
        """Takes note that topics may have appeared, grown or gone."""

    @abstractmethod
    def keep_alive(self, member: Any) -> None:
        """Starts the member's session anew."""

    def member(self, member_id: str) -> Any:
        if member_id not in self.members:
            raise RefusedError(Error.UNKNOWN_MEMBER_ID)
        return self.members[member_id]

    def check_empty(self) -> None:
        if self.members:
            raise RefusedError(Error.NON_EMPTY_GROUP)

    def save(self) -> None:
        attributes = {name: getattr(self, name) for name in self.stored_attributes}
        members = [member.snapshot() for member in self.members.values()]
        self._journal.put((GROUP_ENTRY, self.id), {"type": self.type, "attributes": attributes, "members": members})

    def restore(self, stored: Message) -> None:
        vars(self).update(stored["attributes"])
        self.members = {each["id"]: self.member_class(**each) for each in stored["members"]}
        for member in self.members.values():
            self.keep_alive(member)
        self.follow_topics()

    def _by_instance(self, instance_id: str | None) -> Any:
        """The static member with that id, if there is one."""
        if instance_id is None:
            return None
        return next((member for member in self.members.values() if member.instance_id == instance_id), None)
