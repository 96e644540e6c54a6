"""Share sessions, which number a member's requests and remember its partitions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from cluster import PartitionId
from connection import Connection
from errors import Error, RefusedError
from timing import Signal
from wire import Message

from share.partitions import SharePartitions

OPENING, CLOSING = 0, -1  # As a request's epoch.
MAX_EPOCH = 2**31 - 1
MAX_MEMBER_ID_LENGTH = 36


@dataclass(eq=False)
class ShareSession:
    group_id: str
    member_id: str
    connection: Connection
    on_disconnect: Callable[[], None] | None = None
    next_epoch: int = 1
    partitions: dict[PartitionId, None] = field(default_factory=dict)
    """A set, in the order in which they are served."""
    is_open: bool = True
    ended: Signal = field(default_factory=Signal)


class ShareSessions:
    def __init__(self, capacity: int, partitions: SharePartitions) -> None:
        self._capacity = capacity
        self._partitions = partitions
        self._sessions: dict[tuple[str, str], ShareSession] = {}

    def open(self, request: Message, connection: Connection) -> ShareSession:
        key = _key_of(request)
        if key in self._sessions:
            self._end(self._sessions[key])
        elif len(self._sessions) >= self._capacity:
            raise RefusedError(Error.SHARE_SESSION_LIMIT_REACHED)
        session = self._sessions[key] = ShareSession(*key, connection)
        session.on_disconnect = partial(self.close, session)
        connection.on_end.add(session.on_disconnect)
        return session

    def resume(self, request: Message) -> ShareSession:
        """Counts the request in its session."""
        key, epoch = _key_of(request), request["session_epoch"]
        if epoch == OPENING:
            raise RefusedError(Error.INVALID_SHARE_SESSION_EPOCH, "Only a fetch can open a session.")
        session = self._sessions.get(key)
        if session is None:
            raise RefusedError(Error.SHARE_SESSION_NOT_FOUND)
        if epoch not in (CLOSING, session.next_epoch):
            raise RefusedError(Error.INVALID_SHARE_SESSION_EPOCH, f"The next epoch is {session.next_epoch}.")
        session.next_epoch = session.next_epoch % MAX_EPOCH + 1
        return session

    def close(self, session: ShareSession) -> None:
        self._end(session)
        for partition_id in session.partitions:
            if partition := self._partitions.find(session.group_id, partition_id):
                partition.release_all(session.member_id)

    def _end(self, session: ShareSession) -> None:
        del self._sessions[session.group_id, session.member_id]
        session.connection.on_end.discard(session.on_disconnect)
        session.is_open = False
        session.ended.send()


def _key_of(request: Message) -> tuple[str, str]:
    if request["group_id"] is None or not 0 < len(request["member_id"] or "") <= MAX_MEMBER_ID_LENGTH:
        raise RefusedError(Error.INVALID_REQUEST, "A session needs a group id, and a member id of 1 to 36 characters.")
    return request["group_id"], request["member_id"]
