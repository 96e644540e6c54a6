"""Fetch sessions: what a consumer last asked for and was last told, so that both sides send only changes."""

import random
import time
from dataclasses import dataclass

from errors import Error, RefusedError
from wire import Message

NO_SESSION = 0
OPENING, CLOSING = 0, -1  # As a request's epoch.
MAX_INT32 = 2**31 - 1
PROTECTED_SECONDS = 120

TopicKey = tuple[str | None, bytes | None]  # Either a name or an id.


@dataclass
class Cached:
    wanted: Message
    told: tuple[int, int] | None = None
    """The high watermark and the log's start."""


class FetchSession:
    def __init__(self, session_id: int, by_topic_id: bool) -> None:
        self.id = session_id
        self.by_topic_id = by_topic_id
        self.next_epoch = 1
        self.opened_at = self.used_at = time.monotonic()
        self.partitions: dict[tuple[TopicKey, int], Cached] = {}

    def update(self, topics: list[Message], forgotten_topics: list[Message]) -> None:
        for topic in topics:
            for wanted in topic["partitions"]:
                self.partitions.setdefault((_key_of(topic), wanted["index"]), Cached(wanted)).wanted = wanted
        for topic in forgotten_topics:
            for index in topic["partitions"]:
                self.partitions.pop((_key_of(topic), index), None)

    def wanted_topics(self) -> list[Message]:
        """The partitions as a request would list them. To keep their order, each has a topic's entry to itself."""
        return [_topic(key, [cached.wanted]) for (key, _), cached in self.partitions.items()]

    def news(self, topics: list[Message], takes_turns: bool) -> list[Message]:
        """Those of a fetch's results that the client must be told, which are then noted as told."""
        news: dict[TopicKey, list[Message]] = {}
        for topic in topics:
            for result in topic["partitions"]:
                key = _key_of(topic), result["index"]
                if key in self.partitions and self._note(self.partitions[key], result):
                    news.setdefault(_key_of(topic), []).append(result)
                    if result["records"] and takes_turns:
                        self.partitions[key] = self.partitions.pop(key)
        return [_topic(key, results) for key, results in news.items()]

    @staticmethod
    def _note(cached: Cached, result: Message) -> bool:
        before = cached.told
        cached.told = None if result["error_code"] else (result["high_watermark"], result["log_start_offset"])
        return bool(result["records"] or result["error_code"]) or cached.told != before


class FetchSessions:
    def __init__(self, slots: int) -> None:
        self._slots = slots
        self._sessions: dict[int, FetchSession] = {}

    def start(self, request: Message, by_topic_id: bool) -> FetchSession | None:
        """For a full fetch: closes the session that it names, and opens one if it asks and there is room."""
        self._sessions.pop(request["session_id"], None)
        if request["session_epoch"] == CLOSING:
            return None
        session = FetchSession(self._new_id(request["session_id"]), by_topic_id)
        session.update(request["topics"], [])
        if len(self._sessions) >= self._slots and not self._evict_for(session):
            return None
        self._sessions[session.id] = session
        return session

    def resume(self, request: Message, by_topic_id: bool) -> FetchSession | None:
        """For an incremental fetch. Gives None if it has emptied its session."""
        session = self._sessions.get(request["session_id"])
        if session is None:
            raise RefusedError(Error.FETCH_SESSION_ID_NOT_FOUND)
        if request["session_epoch"] != session.next_epoch:
            raise RefusedError(Error.INVALID_FETCH_SESSION_EPOCH)
        if by_topic_id != session.by_topic_id:
            raise RefusedError(Error.FETCH_SESSION_TOPIC_ID_ERROR)
        session.next_epoch, session.used_at = session.next_epoch % MAX_INT32 + 1, time.monotonic()
        session.update(request["topics"], request["forgotten_topics"])
        if session.partitions:
            return session
        del self._sessions[session.id]
        return None

    def _new_id(self, replaced: int) -> int:
        while True:
            session_id = random.randint(1, MAX_INT32)
            if session_id != replaced and session_id not in self._sessions:
                return session_id

    def _evict_for(self, newcomer: FetchSession) -> bool:
        limit = time.monotonic() - PROTECTED_SECONDS
        old = [session for session in self._sessions.values() if session.opened_at < limit]
        unused = [session for session in old if session.used_at < limit]
        smaller = [session for session in old if len(session.partitions) < len(newcomer.partitions)]
        if not (unused or smaller):
            return False
        del self._sessions[min(unused or smaller, key=lambda session: len(session.partitions)).id]
        return True


def _key_of(topic: Message) -> TopicKey:
    return topic["name"], topic["topic_id"]


def _topic(key: TopicKey, partitions: list[Message]) -> Message:
    return {"name": key[0], "topic_id": key[1], "partitions": partitions}
