from mistake import Mistake

MISTAKES = [
    Mistake(
        "keeps a session that its client has replaced",
        "session-open/replaces-a-session",
        "fetch_sessions.py",
        '        self._sessions.pop(request["session_id"], None)\n',
        '        if request["session_epoch"] == CLOSING:\n'
        '            self._sessions.pop(request["session_id"], None)\n',
    ),
    Mistake(
        "accepts an epoch that is too high",
        "session-open/refuses-a-wrong-epoch",
        "fetch_sessions.py",
        "!= session.next_epoch",
        "< session.next_epoch",
    ),
    Mistake(
        "closes a session at a wrong epoch",
        "session-open/refuses-a-wrong-epoch",
        "fetch_sessions.py",
        "            raise RefusedError(Error.INVALID_FETCH",
        "            del self._sessions[session.id]\n            raise RefusedError(Error.INVALID_FETCH",
    ),
    Mistake(
        "counts the epoch of a fetch that mixes names and ids",
        "session-open/keeps-to-names-or-ids",
        "fetch_sessions.py",
        "            raise RefusedError(Error.FETCH_SESSION_TOPIC",
        "            session.next_epoch += 1\n            raise RefusedError(Error.FETCH_SESSION_TOPIC",
    ),
    Mistake(
        "takes any negative epoch for -1",
        "session-open/refuses-a-wrong-epoch",
        "apis/fetch.py",
        'request["session_epoch"] in (OPENING, CLOSING)',
        'request["session_epoch"] <= OPENING',
    ),
    Mistake(
        "moves a partition to the end when a request names it",
        "session-incremental/keeps-its-place-in-line",
        "fetch_sessions.py",
        'self.partitions.setdefault((_key_of(topic), wanted["index"]), Cached(wanted)).wanted = wanted',
        'key = _key_of(topic), wanted["index"]\n'
        "                self.partitions[key] = Cached(wanted, self.partitions.pop(key, Cached(wanted)).told)",
    ),
    Mistake(
        "lists a partition whenever a request names it",
        "session-incremental/sends-only-news",
        "fetch_sessions.py",
        'self.partitions.setdefault((_key_of(topic), wanted["index"]), Cached(wanted)).wanted = wanted',
        'self.partitions[_key_of(topic), wanted["index"]] = Cached(wanted)',
    ),
    Mistake(
        "keeps a partition's first PartitionMaxBytes",
        "session-incremental/moves-only-when-told",
        "fetch_sessions.py",
        ").wanted = wanted",
        ').wanted["fetch_offset"] = wanted["fetch_offset"]',
    ),
    Mistake(
        "does not tell of a new high watermark without records",
        "session-incremental/tells-a-new-watermark",
        "fetch_sessions.py",
        '(result["high_watermark"], ',
        "(0, ",
    ),
    Mistake(
        "tells of an error only once",
        "session-incremental/repeats-errors",
        "fetch_sessions.py",
        'bool(result["records"] or result["error_code"])',
        'bool(result["records"])',
    ),
    Mistake(
        "moves partitions to the end in the reply that opens a session",
        "session-incremental/keeps-its-place-in-line",
        "apis/fetch.py",
        "takes_turns=False",
        "takes_turns=True",
    ),
    Mistake(
        "moves a partition to the end for any news, even without records",
        "session-incremental/keeps-its-place-in-line",
        "fetch_sessions.py",
        'if result["records"] and takes_turns:',
        "if takes_turns:",
    ),
    Mistake(
        "does not tell that a partition's error has ended",
        "session-incremental/repeats-errors",
        "fetch_sessions.py",
        "cached.told = None if result",
        "cached.told = before if result",
    ),
    Mistake(
        "opens one session more than it has slots",
        "session-cache/serves-without-a-session",
        "fetch_sessions.py",
        ">= self._slots",
        "> self._slots",
    ),
    Mistake(
        "evicts a young session that is smaller",
        "session-cache/serves-without-a-session",
        "fetch_sessions.py",
        "for session in old if len(",
        "for session in self._sessions.values() if len(",
    ),
    Mistake(
        "does not free the slot of an emptied session",
        "session-cache/reuses-a-freed-slot",
        "fetch_sessions.py",
        "        del self._sessions[session.id]\n",
        "        self._sessions[-session.id] = self._sessions.pop(session.id)\n",
    ),
    Mistake(
        "does not tell a session that the log start has moved",
        "session-log-start/tells-a-moved-start",
        "fetch_sessions.py",
        '(result["high_watermark"], result["log_start_offset"])',
        '(result["high_watermark"], 0)',
    ),
    Mistake(
        "opens no session for a fetch that names one that does not exist",
        "session-open/replaces-a-session",
        "fetch_sessions.py",
        '        self._sessions.pop(request["session_id"], None)\n',
        '        if not self._sessions.pop(request["session_id"], None) and request["session_id"]:\n'
        "            return None\n",
    ),
    Mistake(
        "checks names and ids before the epoch",
        "session-open/keeps-to-names-or-ids",
        "fetch_sessions.py",
        "!= session.next_epoch:",
        "!= session.next_epoch and by_topic_id == session.by_topic_id:",
    ),
    Mistake(
        "closes a session with the connection that opened it",
        "session-open/opens-and-continues",
        "apis/fetch.py",
        "        session.news(topics, takes_turns=False)\n",
        "        session.news(topics, takes_turns=False)\n"
        "        call.connection.on_end.add(lambda: broker.fetch_sessions._sessions.pop(session.id, None))\n",
    ),
    Mistake(
        "forgets partitions before it adds those of the same request",
        "session-incremental/forgets-after-it-adds",
        "fetch_sessions.py",
        '        session.update(request["topics"], request["forgotten_topics"])\n',
        '        session.update([], request["forgotten_topics"])\n        session.update(request["topics"], [])\n',
    ),
    Mistake(
        "forgets only the partitions of the first forgotten topic",
        "session-incremental/forgets-after-it-adds",
        "fetch_sessions.py",
        "in forgotten_topics:",
        "in forgotten_topics[:1]:",
    ),
    Mistake(
        "changes a session's partitions for a request with a wrong epoch",
        "session-incremental/ignores-a-refused-request",
        "fetch_sessions.py",
        '        if request["session_epoch"] != session.next_epoch:\n',
        '        session.update(request["topics"], request["forgotten_topics"])\n'
        '        if request["session_epoch"] != session.next_epoch:\n',
    ),
    Mistake(
        "gives a session the partitions of the one that it replaces",
        "session-incremental/keeps-what-it-told-each",
        "fetch_sessions.py",
        '        self._sessions.pop(request["session_id"], None)\n'
        '        if request["session_epoch"] == CLOSING:\n'
        "            return None\n"
        '        session = FetchSession(self._new_id(request["session_id"]), by_topic_id)\n',
        '        old = self._sessions.pop(request["session_id"], None)\n'
        '        if request["session_epoch"] == CLOSING:\n'
        "            return None\n"
        '        session = FetchSession(self._new_id(request["session_id"]), by_topic_id)\n'
        "        session.partitions = old.partitions if old else {}\n",
    ),
    Mistake(
        "moves only the first partition that sends records to the end",
        "session-incremental/takes-turns-across-topics",
        "fetch_sessions.py",
        "self.partitions[key] = self.partitions.pop(key)\n",
        "self.partitions[key] = self.partitions.pop(key)\n                        takes_turns = False\n",
    ),
    Mistake(
        "keeps the partitions of a topic together in a session's order",
        "session-incremental/takes-turns-across-topics",
        "fetch_sessions.py",
        "        return [_topic(key, [cached.wanted]) for (key, _), cached in self.partitions.items()]",
        "        topics = {}\n"
        "        for (key, _), cached in self.partitions.items():\n"
        "            topics.setdefault(key, []).append(cached.wanted)\n"
        "        return [_topic(key, wanted) for key, wanted in topics.items()]",
    ),
    Mistake(
        "puts a partition that is new to a session at the front",
        "session-incremental/takes-turns-across-topics",
        "fetch_sessions.py",
        '        session.update(request["topics"], request["forgotten_topics"])\n',
        "        old = list(session.partitions)\n"
        '        session.update(request["topics"], request["forgotten_topics"])\n'
        "        session.partitions = dict(sorted(session.partitions.items(), key=lambda item: item[0] in old))\n",
    ),
    Mistake(
        "takes no notice of its slots if a request names a session to replace",
        "session-cache/serves-without-a-session",
        "fetch_sessions.py",
        "if len(self._sessions) >= self._slots and",
        'if not request["session_id"] and len(self._sessions) >= self._slots and',
    ),
    Mistake(
        "notes as told what it reads before a wait",
        "session-incremental/keeps-news-through-a-wait",
        "apis/fetch.py",
        '        return {"topics": []}\n',
        '        return {"topics": []}\n'
        '    if request["max_wait_ms"]:\n'
        '        session.news(_read_topics(broker.cluster, request | {"topics": session.wanted_topics()}), '
        "takes_turns=False)\n",
    ),
]
