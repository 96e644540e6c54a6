from mistake import Mistake

MISTAKES = [
    Mistake(
        "takes a null topic list for an empty one",
        "share-heartbeat/joins",
        "groups/share.py",
        'names = request["topic_names"]\n'
        "        if names is not None and set(names) != set(member.topic_names):\n"
        "            member.topic_names = sorted(set(names))",
        'names = request["topic_names"]\n'
        "        if set(names or ()) != set(member.topic_names):\n"
        "            member.topic_names = sorted(set(names or ()))",
    ),
    Mistake(
        "takes an empty topic list for a null one",
        "share-heartbeat/gives-up-topics",
        "groups/share.py",
        "if names is not None and set(names)",
        "if names and set(names)",
    ),
    Mistake(
        "adds new topics to a member's old ones",
        "share-heartbeat/follows-topics",
        "groups/share.py",
        "sorted(set(names))",
        "sorted({*names, *member.topic_names})",
    ),
    Mistake(
        "does not reassign when a member leaves",
        "share-heartbeat/leaves",
        "groups/share.py",
        "del self.members[member.id]\n        self._reassign()",
        "del self.members[member.id]",
    ),
    Mistake(
        "fences the previous epoch",
        "share-heartbeat/checks-epochs",
        "groups/share.py",
        "member.epoch, member.previous_epoch):",
        "member.epoch):",
    ),
    Mistake(
        "accepts every older epoch",
        "share-heartbeat/fences-old-epochs",
        "groups/share.py",
        "if epoch not in (JOINING, LEAVING, member.epoch, member.previous_epoch):",
        "if epoch > member.epoch:",
    ),
    Mistake(
        "forgets the previous epoch at the next heartbeat",
        "share-heartbeat/fences-old-epochs",
        "groups/share.py",
        "if member.epoch != self.epoch:",
        "if True:",
    ),
    Mistake(
        "refuses a member that joins a full group again",
        "share-heartbeat/refuses-when-full",
        "groups/share.py",
        "if epoch == JOINING and member_id not in self.members:",
        'if epoch == JOINING and len(self.members) >= self.cluster.config["group.share.max.size"]:\n'
        "            raise RefusedError(Error.GROUP_MAX_SIZE_REACHED)\n"
        "        if epoch == JOINING and member_id not in self.members:",
    ),
    Mistake(
        "lets one member too many into a group",
        "share-heartbeat/refuses-when-full",
        "groups/share.py",
        "len(self.members) >= self",
        "len(self.members) > self",
    ),
    Mistake(
        "sends no assignment to a member that joins again",
        "share-heartbeat/joins",
        "groups/share.py",
        'names is not None or member.assigned != member.target or request["member_epoch"] != member.epoch',
        "member.assigned != member.target",
    ),
    Mistake(
        "sends no assignment when a heartbeat names the same topics",
        "share-heartbeat/joins",
        "groups/share.py",
        "must_tell = names is not None or ",
        "must_tell = ",
    ),
    Mistake(
        "does not send an assignment that another member's coming or going has changed",
        "share-heartbeat/follows-topics",
        "groups/share.py",
        " or member.assigned != member.target",
        "",
    ),
    Mistake(
        "does not notice that a topic has grown",
        "share-heartbeat/follows-topics",
        "groups/share.py",
        "if self._current_subscriptions() != self._subscriptions:",
        "if [*map(set, self._current_subscriptions().values())] != [*map(set, self._subscriptions.values())]:",
    ),
    Mistake(
        "does not notice that a topic has gone",
        "share-heartbeat/gives-up-topics",
        "groups/share.py",
        "if self._current_subscriptions() != self._subscriptions:",
        "if any(new.items() - self._subscriptions[key].items() for key, new in self._current_subscriptions().items()):",
    ),
    Mistake(
        "leaves members without a partition when there are more members than partitions",
        "share-heartbeat/shares-a-partition",
        "groups/assignors.py",
        "range(max(count, len(members)))",
        "range(count)",
    ),
    Mistake(
        "gives a member partitions of another member's topic",
        "share-heartbeat/covers-every-partition",
        "groups/assignors.py",
        "members = _subscribers(subscriptions, topic_id)\n        for turn",
        "members = list(subscriptions)\n        for turn",
    ),
    Mistake(
        "creates a group for a heartbeat that is no join",
        "share-heartbeat/checks-epochs",
        "apis/share_group_heartbeat.py",
        "broker.groups.find_or_new if is_join else broker.groups.find",
        "broker.groups.find_or_new",
    ),
    Mistake(
        "lets an unknown member leave without an error",
        "share-heartbeat/checks-epochs",
        "groups/share.py",
        "if epoch == JOINING and member_id not in",
        "if epoch <= JOINING and member_id not in",
    ),
    Mistake(
        "takes the topics of a heartbeat that is fenced",
        "share-heartbeat/fences-old-epochs",
        "groups/share.py",
        "        member = self._admit(",
        '        if request["topic_names"] and request["member_id"] in self.members:\n'
        '            self.members[request["member_id"]].topic_names = request["topic_names"]\n'
        "            self.follow_topics()\n"
        "        member = self._admit(",
    ),
    Mistake(
        "ignores the broker's heartbeat interval",
        "share-lock-expiry/falls-back-to-the-broker",
        "settings.py",
        '"group.share.heartbeat.interval.ms"',
        "None",
    ),
    Mistake(
        "continues a member's session under another group's id",
        "share-session/one-session-a-member",
        "share/sessions.py",
        "session = self._sessions.get(key)",
        "session = self._sessions.get(key) or next((s for s in self._sessions.values()"
        " if s.member_id == key[1]), None)",
    ),
    Mistake(
        "counts an epoch that it refuses",
        "share-session/counts-epochs",
        "share/sessions.py",
        '            raise RefusedError(Error.INVALID_SHARE_SESSION_EPOCH, f"The next',
        "            session.next_epoch += 1\n"
        '            raise RefusedError(Error.INVALID_SHARE_SESSION_EPOCH, f"The next',
    ),
    Mistake(
        "accepts an epoch that skips ahead",
        "share-session/counts-epochs",
        "share/sessions.py",
        "if epoch not in (CLOSING, session.next_epoch):",
        "if epoch != CLOSING and epoch < session.next_epoch:",
    ),
    Mistake(
        "accepts a repeated epoch",
        "share-session/counts-epochs",
        "share/sessions.py",
        "(CLOSING, session.next_epoch)",
        "(CLOSING, session.next_epoch, session.next_epoch - 1)",
    ),
    Mistake(
        "cannot open a session again when the cache is full",
        "share-session/refuses-when-full",
        "share/sessions.py",
        "if key in self._sessions:",
        "if key in self._sessions and len(self._sessions) < self._capacity:",
    ),
    Mistake(
        "limits sessions for each group, not for the broker",
        "share-session/refuses-when-full",
        "share/sessions.py",
        "elif len(self._sessions) >=",
        "elif sum(group == key[0] for group, _ in self._sessions) >=",
    ),
    Mistake(
        "keeps the old partitions in a session that is opened again",
        "share-session/forgets-partitions",
        "share/sessions.py",
        "        if key in self._sessions:\n            self._end(self._sessions[key])",
        "        if key in self._sessions:\n"
        "            self._sessions[key].next_epoch = 1\n"
        "            return self._sessions[key]",
    ),
    Mistake(
        "replaces a session's partitions with those that a later fetch names",
        "share-session/remembers-partitions",
        "apis/share_fetch.py",
        "session.partitions |= dict.fromkeys(named)",
        "session.partitions = dict.fromkeys(named) or session.partitions",
    ),
    Mistake(
        "keeps a partition that a fetch both names and forgets",
        "share-session/forgets-partitions",
        "apis/share_fetch.py",
        "session.partitions.pop(key, None)",
        "key in named or session.partitions.pop(key, None)",
    ),
    Mistake(
        "forgets a whole topic for one of its partitions",
        "share-session/forgets-partitions",
        "apis/share_fetch.py",
        "session.partitions.pop(key, None)",
        "session.partitions = {each: None for each in session.partitions if each[0] != key[0]}",
    ),
    Mistake(
        "refuses a member id of 36 characters",
        "share-session/refuses-bad-requests",
        "share/sessions.py",
        "<= MAX_MEMBER_ID_LENGTH",
        "< MAX_MEMBER_ID_LENGTH",
    ),
    Mistake(
        "opens a session for the fetch that it refuses for acknowledging",
        "share-session/refuses-bad-requests",
        "apis/share_fetch.py",
        "    if acknowledges:\n",
        "    if acknowledges:\n        broker.share_sessions.open(request, call.connection)\n",
    ),
    Mistake(
        "adds the partitions of a ShareAcknowledge to the session",
        "share-acknowledge/partitions-fail-alone",
        "apis/share_acknowledge.py",
        "    session = broker.share_sessions.resume(request)\n",
        "    session = broker.share_sessions.resume(request)\n"
        "    session.partitions |= dict.fromkeys(ranges_by_partition(request))\n",
    ),
    Mistake(
        "ignores the topics of a member that joins again",
        "share-heartbeat/joins-again",
        "groups/share.py",
        "if names is not None and set(names)",
        'if names is not None and (request["member_epoch"] or not member.epoch) and set(names)',
    ),
    Mistake(
        "sends null to a member that joins and gets nothing",
        "share-heartbeat/joins-again",
        "groups/share.py",
        "must_tell = names is not None or",
        "must_tell = bool(names and member.target) or",
    ),
    Mistake(
        "accepts an empty rack after the join",
        "share-heartbeat/joins-again",
        "apis/share_group_heartbeat.py",
        'request["rack_id"]):',
        'request["rack_id"] if is_join else None):',
    ),
    Mistake(
        "refuses an empty group's former member with 69",
        "share-heartbeat/leaves",
        "apis/share_group_heartbeat.py",
        "    epoch, assignment = ",
        "    if not is_join and not group.members:\n"
        "        raise RefusedError(Error.GROUP_ID_NOT_FOUND)\n"
        "    epoch, assignment = ",
    ),
    Mistake(
        "finds a session only on the connection that opened it",
        "share-session/one-session-a-member",
        "apis/share_fetch.py",
        "        return broker.share_sessions.resume(request)",
        "        session = broker.share_sessions.resume(request)\n"
        "        if session.connection is not call.connection:\n"
        "            raise RefusedError(Error.SHARE_SESSION_NOT_FOUND)\n"
        "        return session",
    ),
    Mistake(
        "gives 122 for a ShareAcknowledge with epoch 0 and no session",
        "share-session/closes",
        "share/sessions.py",
        "if epoch == OPENING:",
        "if epoch == OPENING and key in self._sessions:",
    ),
    Mistake(
        "accepts any negative session epoch",
        "share-session/counts-epochs",
        "share/sessions.py",
        "if epoch not in (CLOSING, session.next_epoch):",
        "if epoch > 0 and epoch != session.next_epoch:",
    ),
    Mistake(
        "takes only the last entry of a topic that a share fetch names twice",
        "share-session/takes-every-entry",
        "apis/share_acknowledge.py",
        'for topic in request["topics"]:',
        'for topic in {each["topic_id"]: each for each in request["topics"]}.values():',
    ),
    Mistake(
        "forgets only the first partition that a share fetch lists",
        "share-session/takes-every-entry",
        "apis/share_fetch.py",
        'partition_ids(request["forgotten_topics"]):',
        'partition_ids(request["forgotten_topics"])[:1]:',
    ),
    Mistake(
        "takes the number before a member's epoch for its previous one",
        "share-heartbeat/checks-epochs",
        "groups/share.py",
        "member.epoch, member.previous_epoch):",
        "member.epoch, member.epoch - 1):",
    ),
]
