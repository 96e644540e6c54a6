"""A member of a classic group, and the protocols that members offer."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from errors import Error
from wire import INT16, STRING, Array, MalformedError, Message, Reader

from groups.group import Member, transient


class HeldRequests:
    """Requests that wait for one reply. There are several if a client has tried again on another connection."""

    def __init__(self) -> None:
        self._futures: list[asyncio.Future[Message]] = []

    def __bool__(self) -> bool:
        return bool(self._futures)

    def hold(self) -> "asyncio.Future[Message]":
        self._futures.append(asyncio.get_running_loop().create_future())
        return self._futures[-1]

    def answer(self, reply: Message) -> None:
        for future in self._futures:
            if not future.cancelled():
                future.set_result(reply)
        self._futures.clear()


@dataclass(eq=False)
class ClassicMember(Member):
    instance_id: str | None = None
    session_timeout_ms: int = 0
    rebalance_timeout_ms: int = 0
    protocols: dict[str, bytes] = field(default_factory=dict)
    """The metadata for each, in the member's order of preference."""
    assignment: bytes = b""
    joining: HeldRequests = transient(HeldRequests)
    syncing: HeldRequests = transient(HeldRequests)

    def take_join(self, request: Message) -> bool:
        """Takes over what a JoinGroup says, and tells whether its protocols are new."""
        before = list(self.protocols.items())
        self.protocols = {protocol["name"]: protocol["metadata"] for protocol in request["protocols"]}
        self.session_timeout_ms = request["session_timeout_ms"]
        given = request["rebalance_timeout_ms"]
        self.rebalance_timeout_ms = self.session_timeout_ms if given < 0 else given
        return list(self.protocols.items()) != before

    def turn_away(self, error: Error) -> None:
        self.joining.answer({"error_code": error, "member_id": self.id})
        self.syncing.answer({"error_code": error})

    def subscribes_to(self, topic_name: str, protocol: str | None) -> bool:
        """For a consumer. One whose metadata cannot be read might subscribe to anything."""
        try:
            return topic_name in _topics_in(self.protocols.get(protocol, b""))
        except MalformedError:
            return True


def common_protocols(names: Iterable[str], members: Iterable[ClassicMember]) -> set[str]:
    return set(names).intersection(*(member.protocols for member in members))


def elect_protocol(members: list[ClassicMember]) -> str:
    candidates = common_protocols(members[0].protocols, members)
    votes = Counter(next(name for name in member.protocols if name in candidates) for member in members)
    return votes.most_common(1)[0][0]


def _topics_in(metadata: bytes) -> list[str]:
    reader = Reader(metadata)
    INT16.read(reader)  # The version
    return Array(STRING).read(reader)
