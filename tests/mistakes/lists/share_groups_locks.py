from mistake import Mistake

MISTAKES = [
    Mistake(
        "expires every lock when the first runs out",
        "share-lock-expiry/one-deadline-a-delivery",
        "share/partition.py",
        "if each.holder and each.deadline <= now]",
        "if each.holder]",
    ),
    Mistake(
        "expires no lock until the last runs out",
        "share-lock-expiry/one-deadline-a-delivery",
        "share/partition.py",
        "min(deadlines)",
        "max(deadlines)",
    ),
    Mistake(
        "keeps the first delivery's deadline for the next",
        "share-lock-expiry/one-deadline-a-delivery",
        "share/partition.py",
        "member_id, deadline\n",
        "member_id, delivery.deadline or deadline\n",
    ),
    Mistake(
        "does not archive a record whose last lock runs out",
        "share-lock-expiry/archives-at-the-limit",
        "share/partition.py",
        "        self._release([offset for offset, each in self._unfinished.items() if each.holder"
        " and each.deadline <= now])",
        "        for each in self._unfinished.values():\n"
        "            each.holder = each.holder if each.deadline > now else None\n"
        "        self._settle()",
    ),
    Mistake(
        "sets no timer for the locks that are left after an expiry",
        "share-lock-expiry/archives-at-the-limit",
        "share/partition.py",
        "if each.holder and each.deadline <= now])",
        "if each.holder and each.deadline <= now])\n        self._expiry.cancel()",
    ),
    Mistake(
        "extends a member's locks whenever it acquires more",
        "share-lock-expiry/one-deadline-a-delivery",
        "share/partition.py",
        "        for offset in offsets:\n            delivery = self",
        "        for each in self._unfinished.values():\n"
        "            each.deadline = deadline if each.holder == member_id else each.deadline\n"
        "        for offset in offsets:\n"
        "            delivery = self",
    ),
    Mistake(
        "ignores the broker's lock duration",
        "share-lock-expiry/falls-back-to-the-broker",
        "settings.py",
        '"group.share.record.lock.duration.ms"',
        "None",
    ),
    Mistake(
        "releases every member's records when one session closes",
        "share-close/final-acknowledge",
        "share/partition.py",
        "if delivery.holder == member_id])",
        "if delivery.holder])",
    ),
    Mistake(
        "releases records in only one of a closed session's partitions",
        "share-close/reset-releases-everywhere",
        "share/sessions.py",
        "for partition_id in session.partitions:",
        "for partition_id in list(session.partitions)[:1]:",
    ),
    Mistake(
        "does not archive a record at the limit when its session closes",
        "share-close/archives-at-the-limit",
        "share/partition.py",
        "        self._release([offset for offset, delivery in self._unfinished.items()"
        " if delivery.holder == member_id])",
        "        for each in self._unfinished.values():\n"
        "            each.holder = None if each.holder == member_id else each.holder\n"
        "        self._settle()",
    ),
    Mistake(
        "ignores the acknowledgements of a fetch that closes",
        "share-close/final-fetch",
        "apis/share_fetch.py",
        "        if ranges:\n",
        '        if ranges and request["session_epoch"] != CLOSING:\n',
    ),
    Mistake(
        "does not take a reset for a disconnect",
        "share-close/reset-releases-everywhere",
        "connection.py",
        "        super().set_exception(exception)\n",
        "        super().set_exception(exception)\n        self.on_end.clear()\n",
    ),
    Mistake(
        "keeps a session whose connection has closed, though it releases the records",
        "share-close/disconnect",
        "share/sessions.py",
        "partial(self.close, session)",
        "lambda: (self.close(session), self._sessions.update({key: session}))",
    ),
    Mistake(
        "acquires records for a waiting fetch whose connection has closed",
        "share-close/disconnect-while-waiting",
        "apis/share_fetch.py",
        "while session.is_open:",
        "while True:",
    ),
    Mistake(
        "keeps a member alive by a heartbeat that is fenced",
        "share-close/silent-member-expires",
        "groups/share.py",
        "            raise RefusedError(Error.FENCED",
        "            self.keep_alive(member)\n            raise RefusedError(Error.FENCED",
    ),
    Mistake(
        "counts the session timeout from the join",
        "share-close/silent-member-expires",
        "groups/share.py",
        "        self.keep_alive(member)\n",
        '        if request["member_epoch"] == JOINING:\n            self.keep_alive(member)\n',
    ),
    Mistake(
        "does not reassign the partitions of a member that times out",
        "share-close/silent-member-expires",
        "groups/share.py",
        "self._remove, member)",
        "self.members.pop, member.id)",
    ),
    Mistake(
        "releases the records of a member that leaves the group",
        "share-close/leaving-releases-nothing",
        "apis/share_group_heartbeat.py",
        "    broker.groups.add(group)\n",
        "    broker.groups.add(group)\n"
        "    for key in group.partitions if epoch == LEAVING else ():\n"
        "        if shared := broker.share_partitions.find(group.id, key):\n"
        '            shared.release_all(request["member_id"])\n',
    ),
    Mistake(
        "takes MaxRecords from each batch in record-limit mode",
        "share-v2/acquires-exactly",
        "share/selection.py",
        "offsets[: self._records_left]",
        'offsets[: self._request["max_records"]]',
    ),
    Mistake(
        "loses the rest of a batch in record-limit mode",
        "share-v2/acquires-exactly",
        "share/selection.py",
        "        runs = []\n",
        "        partition = choice.partition\n"
        "        partition.end_offset = max(partition.end_offset, choice.batches[-1][0].header.last_offset + 1)\n"
        "        runs = []\n",
    ),
    Mistake(
        "does not move a renewed record's deadline",
        "share-v2/renews-a-lock",
        "share/partition.py",
        "self._unfinished[offset].deadline = deadline",
        "pass",
    ),
    Mistake(
        "renews all of a member's records for one",
        "share-v2/renews-a-lock",
        "share/partition.py",
        "self._unfinished[offset].deadline = deadline",
        "for each in self._unfinished.values():\n"
        "                    each.deadline = deadline if each.holder == member_id else each.deadline",
    ),
    Mistake(
        "never expires a renewed record",
        "share-v2/renews-a-lock",
        "share/partition.py",
        "self._unfinished[offset].deadline = deadline",
        "self._unfinished[offset].deadline = deadline + 3600",
    ),
    Mistake(
        "raises the count of a renewed record",
        "share-v2/renews-a-lock",
        "share/partition.py",
        "self._unfinished[offset].deadline = deadline",
        "self._unfinished[offset].deadline = deadline\n                self._unfinished[offset].count += 1",
    ),
    Mistake(
        "renews without IsRenewAck",
        "share-v2/refuses-renewals",
        "apis/share_acknowledge.py",
        '(RENEW if request["is_renewal"] else REJECT)',
        "RENEW",
    ),
    Mistake(
        "refuses every type with IsRenewAck where renewal is off",
        "share-v2/refuses-renewals",
        "apis/share_acknowledge.py",
        "any(RENEW in types for *_, types in ranges)",
        'request["is_renewal"]',
    ),
    Mistake(
        "checks only MaxRecords in a fetch that renews",
        "share-v2/renews-in-a-fetch",
        "apis/share_fetch.py",
        "any(request[name] for name in LIMITS)",
        'request["max_records"]',
    ),
    Mistake(
        "counts the epoch of a renewing fetch that it refuses",
        "share-v2/renews-in-a-fetch",
        "apis/share_fetch.py",
        '        raise RefusedError(Error.INVALID_REQUEST, "A fetch that renews',
        "        broker.share_sessions.resume(request)\n"
        '        raise RefusedError(Error.INVALID_REQUEST, "A fetch that renews',
    ),
    Mistake(
        "closes a session with the connection that it has left",
        "share-close/moved-session-survives",
        "share/sessions.py",
        "        session.connection.on_end.discard(session.on_disconnect)\n",
        "",
    ),
    Mistake(
        "wakes no waiting fetch when a session closes",
        "share-close/closing-makes-room",
        "share/partition.py",
        "        self._release([offset for offset, delivery in self._unfinished.items()"
        " if delivery.holder == member_id])",
        "        changed, self.changed = self.changed, Signal()\n"
        "        self._release([offset for offset, delivery in self._unfinished.items()"
        " if delivery.holder == member_id])\n"
        "        self.changed = changed",
    ),
    Mistake(
        "keeps the delivery limit that a group had at first",
        "share-lock-expiry/follows-changed-settings",
        "share/partition.py",
        'self.settings["share.delivery.count.limit"]',
        'vars(self).setdefault("_limit", self.settings["share.delivery.count.limit"])',
    ),
    Mistake(
        "keeps the lock duration that a group had at first",
        "share-lock-expiry/follows-changed-settings",
        "share/partition.py",
        'self.settings["share.record.lock.duration.ms"] / 1000',
        'vars(self).setdefault("_lock", self.settings["share.record.lock.duration.ms"]) / 1000',
    ),
    Mistake(
        "has one lock timer for all share partitions",
        "share-lock-expiry/expires-in-every-partition",
        "share/partition.py",
        "self._expiry = Timer()",
        'self._expiry = vars(cluster).setdefault("_expiry", Timer())',
    ),
    Mistake(
        "does not end a session that was opened again when its new connection closes",
        "share-close/moved-session-survives",
        "share/sessions.py",
        "            self._end(self._sessions[key])\n",
        "            self._end(self._sessions[key])\n"
        "            return self._sessions.setdefault(key, ShareSession(*key, connection))\n",
    ),
    Mistake(
        "releases a member id's records in every group",
        "share-close/releases-only-its-own",
        "share/sessions.py",
        "if partition := self._partitions.find(session.group_id, partition_id):",
        "for partition in (each for key, each in self._partitions._partitions.items() if key[1] == partition_id):",
    ),
    Mistake(
        "releases records in a partition that the closed session had forgotten",
        "share-close/releases-only-its-own",
        "share/sessions.py",
        "for partition_id in session.partitions:",
        "for _, partition_id in self._partitions._partitions:",
    ),
    Mistake(
        "keeps a session open when its last acknowledgements fail",
        "share-close/releases-only-its-own",
        "apis/share_acknowledge.py",
        'if request["session_epoch"] == CLOSING:',
        'if request["session_epoch"] == CLOSING and not any(each["error_code"] for each in results.values()):',
    ),
    Mistake(
        "removes a member that has joined again by the timer of its first stay",
        "share-close/silent-member-expires",
        "groups/share.py",
        "        member.session.cancel()\n",
        "",
    ),
    Mistake(
        "ignores the broker's share session timeout",
        "share-close/silent-member-expires",
        "settings.py",
        '"group.share.session.timeout.ms"',
        "None",
    ),
    Mistake(
        "lets a member renew another's lock",
        "share-v2/renews-only-its-own",
        "share/partition.py",
        "holder != member_id:",
        "holder != member_id and RENEW not in types:",
    ),
    Mistake(
        "looks for a forbidden renewal only in a range's first type",
        "share-v2/refuses-renewals",
        "apis/share_acknowledge.py",
        "any(RENEW in types for",
        "any(types[0] == RENEW for",
    ),
    Mistake(
        "acquires at most BatchSize in record-limit mode",
        "share-v2/acquires-exactly",
        "share/selection.py",
        '= request["max_records"]',
        '= min(request["max_records"], request["batch_size"] if self._is_exact else 2**31)',
    ),
    Mistake(
        "counts a lock from the arrival of the fetch that waited for it",
        "share-lock-expiry/delivers-again",
        "apis/share_fetch.py",
        "            acquired = selection.acquire()\n",
        "            acquired = selection.acquire()\n"
        "            for key in acquired:\n"
        "                for each in partitions[key]._unfinished.values():\n"
        '                    each.deadline -= request["max_wait_ms"] / 1000 - seconds_left\n'
        "                partitions[key]._watch_locks()\n",
    ),
    Mistake(
        "keeps a session whose connection it has closed itself",
        "share-close/ends-with-a-bad-request",
        "server.py",
        '        print(f"Closing a connection: {reason}.")\n',
        '        print(f"Closing a connection: {reason}.")\n        incoming.on_end.clear()\n',
    ),
]
