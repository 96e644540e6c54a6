from mistake import Mistake

MISTAKES = [
    Mistake(
        "does not count a commit as a sign of life",
        "member-expiry/other-signs-of-life",
        "groups/classic.py",
        "self.keep_alive(self._current_member(request))\n        if self.state == COMPLETING",
        "self._current_member(request)\n        if self.state == COMPLETING",
    ),
    Mistake(
        "does not count a heartbeat that gets 27 as a sign of life",
        "member-expiry/other-signs-of-life",
        "groups/classic.py",
        "self.keep_alive(self._current_member(request))\n"
        "        if self.state == PREPARING:\n"
        "            raise RefusedError(Error.REBALANCE_IN_PROGRESS)",
        "member = self._current_member(request)\n"
        "        if self.state == PREPARING:\n"
        "            raise RefusedError(Error.REBALANCE_IN_PROGRESS)\n"
        "        self.keep_alive(member)",
    ),
    Mistake(
        "counts a heartbeat of the wrong generation as a sign of life",
        "member-expiry/wrong-generation-keeps-nobody",
        "groups/classic.py",
        '        if request["generation"] != self.generation:',
        '        self.keep_alive(member)\n        if request["generation"] != self.generation:',
    ),
    Mistake(
        "expires a member whose JoinGroup is waiting",
        "member-expiry/other-signs-of-life",
        "groups/classic_rounds.py",
        "not (member.joining or member.syncing)",
        "not member.syncing",
    ),
    Mistake(
        "expires a member whose SyncGroup is waiting",
        "member-expiry/other-signs-of-life",
        "groups/classic_rounds.py",
        "not (member.joining or member.syncing)",
        "not member.joining",
    ),
    Mistake(
        "starts no session when it answers a JoinGroup",
        "member-expiry/silent-member",
        "groups/classic_rounds.py",
        "self._join_reply(member))\n            self.keep_alive(member)",
        "self._join_reply(member))",
    ),
    Mistake(
        "starts no session when it answers a waiting SyncGroup",
        "member-expiry/other-signs-of-life",
        "groups/classic_rounds.py",
        "self._sync_reply(member))\n                self.keep_alive(member)",
        "self._sync_reply(member))",
    ),
    Mistake(
        "takes the smallest of the members' rebalance timeouts",
        "member-expiry/longest-rebalance-timeout",
        "groups/classic_rounds.py",
        "return max(member",
        "return min(member",
    ),
    Mistake(
        "gives a member of JoinGroup v0 no time to join again",
        "member-expiry/longest-rebalance-timeout",
        "groups/classic_member.py",
        "self.session_timeout_ms if given < 0 else given",
        "max(given, 0)",
    ),
    Mistake(
        "waits for ever for a leader that never assigns",
        "member-expiry/member-that-does-not-sync",
        "groups/classic_rounds.py",
        "        if self._unsynced:",
        "        if False:",
    ),
    Mistake(
        "keeps a follower that never sends SyncGroup",
        "member-expiry/follower-that-does-not-sync",
        "groups/classic_rounds.py",
        "        if self._unsynced:",
        "        if self._unsynced and self._phase:",
    ),
    Mistake(
        "removes a follower whose SyncGroup came after the leader's",
        "member-expiry/follower-that-does-not-sync",
        "groups/classic.py",
        "        self._unsynced.discard(member)\n"
        "        if self.state == STABLE:\n"
        "            return self._sync_reply(member)",
        "        if self.state == STABLE:\n"
        "            return self._sync_reply(member)\n"
        "        self._unsynced.discard(member)",
    ),
    Mistake(
        "keeps the session timeout of a member's first join",
        "static-members/session-ends",
        "groups/classic_member.py",
        'self.session_timeout_ms = request["session_timeout_ms"]',
        'self.session_timeout_ms = self.session_timeout_ms or request["session_timeout_ms"]',
    ),
    Mistake(
        "removes a member whose connection closes",
        "member-expiry/heartbeats-keep-a-member",
        "groups/classic.py",
        "        member = self._current_member(request)\n        if call.version",
        "        member = self._current_member(request)\n"
        "        call.connection.on_end.add(lambda: member.id in self.members and self.remove([member]))\n"
        "        if call.version",
    ),
    Mistake(
        "leaves the waiting request of a replaced member unanswered",
        "static-members/back-during-a-rebalance",
        "groups/classic.py",
        "        member.turn_away(Error.FENCED_INSTANCE_ID)\n",
        "",
    ),
    Mistake(
        "does not pass the lead to a static member's new id",
        "static-members/leader-restarts",
        "groups/classic.py",
        "        if self.leader_id == old_id:\n            self.leader_id = member.id\n",
        "",
    ),
    Mistake(
        "does not rebalance when a static member's return changes the protocol",
        "static-members/back-with-other-wishes",
        "groups/classic.py",
        "if self.state != STABLE or elect_protocol(list(self.members.values())) != self.protocol:",
        "if self.state != STABLE or self.protocol not in member.protocols:",
    ),
    Mistake(
        "does not rebalance when a static member returns while the leader is assigning",
        "static-members/back-during-a-rebalance",
        "groups/classic.py",
        "if self.state != STABLE or elect",
        "if self.state == PREPARING or elect",
    ),
    Mistake(
        "rebalances when a static member returns with new metadata",
        "static-members/back-with-other-wishes",
        "groups/classic.py",
        '        if not request["member_id"]:\n            return await self._take_over',
        '        if not request["member_id"]:\n'
        "            if has_changed:\n"
        "                self._rebalance()\n"
        "            return await self._take_over",
    ),
    Mistake(
        "tells a static follower that is back to skip the assignment",
        "static-members/follower-restarts",
        "groups/classic.py",
        "        if member.id != self.leader_id:\n            return reply\n",
        '        if member.id != self.leader_id:\n            return reply | {"skip_assignment": True}\n',
    ),
    Mistake(
        "lets an old client's returning leader know that it leads",
        "static-members/leader-restarts",
        "groups/classic.py",
        '{"leader_id": old_id, "members": []}',
        '{"members": []}',
    ),
    Mistake(
        "lets a replaced member remove its successor",
        "static-members/old-process-is-fenced",
        "groups/classic.py",
        "None if member_id else self._by_instance(instance_id)\n        self.remove",
        "self._by_instance(instance_id)\n        self.remove",
    ),
    Mistake(
        "ignores an instance id that it does not know",
        "static-members/removed-by-instance-id",
        "groups/classic.py",
        "        if member is None:\n            raise RefusedError(Error.UNKNOWN_MEMBER_ID)",
        "        if member is None:\n            return self.member(member_id)",
    ),
    Mistake(
        "removes a static member that misses the rebalance timeout",
        "static-members/late-member-keeps-its-place",
        "groups/classic_rounds.py",
        " and member.instance_id is None:",
        ":",
    ),
    Mistake(
        "lets an absent static member go on leading",
        "static-members/late-member-keeps-its-place",
        "groups/classic_rounds.py",
        "self.members.get(self.leader_id) not in present",
        "self.leader_id not in self.members",
    ),
    Mistake(
        "never expires a static member",
        "static-members/session-ends",
        "groups/classic_rounds.py",
        "if not (member.joining or member.syncing):",
        "if not (member.joining or member.syncing or member.instance_id):",
    ),
    Mistake(
        "forgets the assignment of a static member that is back",
        "static-members/follower-restarts",
        "groups/classic.py",
        "        old_id = member.id",
        '        old_id, member.assignment = member.id, b""',
    ),
    Mistake(
        "starts the rebalance timeout anew with each JoinGroup",
        "member-expiry/joins-do-not-put-the-limit-off",
        "groups/classic_rounds.py",
        "            else:\n                self._deadline.start(",
        "        if not self._is_gathering:\n            self._deadline.start(",
    ),
    Mistake(
        "counts a SyncGroup of the wrong generation as a sign of life",
        "member-expiry/wrong-generation-keeps-nobody",
        "groups/classic.py",
        "        member = self._current_member(request)\n",
        '        self.keep_alive(self.identify(request["member_id"], request["instance_id"]))\n'
        "        member = self._current_member(request)\n",
    ),
    Mistake(
        "counts a commit of the wrong generation as a sign of life",
        "member-expiry/wrong-generation-keeps-nobody",
        "groups/classic.py",
        "        self.keep_alive(self._current_member(request))\n        if self.state == COMPLETING:",
        '        self.keep_alive(self.identify(request["member_id"], request["instance_id"]))\n'
        "        self.keep_alive(self._current_member(request))\n"
        "        if self.state == COMPLETING:",
    ),
    Mistake(
        "keeps the session timeout when a member joins again under its id",
        "member-expiry/session-ends-during-a-rebalance",
        "groups/classic_member.py",
        '        self.session_timeout_ms = request["session_timeout_ms"]\n',
        '        if not (before and request["member_id"]):\n'
        '            self.session_timeout_ms = request["session_timeout_ms"]\n',
    ),
    Mistake(
        "goes on using the rebalance timeout of a member that has left",
        "member-expiry/nobody-joins-again",
        "groups/classic_rounds.py",
        "        for member in members:\n            self._drop(member)\n",
        "        longest = self._rebalance_timeout_ms()\n"
        "        for member in members:\n"
        "            self._drop(member)\n"
        "        for member in self.members.values():\n"
        "            member.rebalance_timeout_ms = longest\n",
    ),
    Mistake(
        "sets no limit on a rebalance that a leave has started",
        "member-expiry/nobody-joins-again",
        "groups/classic_rounds.py",
        "            self._drop(member)\n        self._rebalance()\n",
        "            self._drop(member)\n"
        "        was_preparing = self._phase == PREPARING\n"
        "        self._rebalance()\n"
        "        if self._phase == PREPARING and not was_preparing:\n"
        "            self._deadline.cancel()\n",
    ),
    Mistake(
        "keeps the members of a group if none of them joins again",
        "member-expiry/nobody-joins-again",
        "groups/classic_rounds.py",
        "if not member.joining and member.instance_id is None:",
        "if not member.joining and member.instance_id is None and any(m.joining for m in self.members.values()):",
    ),
    Mistake(
        "ends no session while a rebalance is being prepared",
        "member-expiry/session-ends-during-a-rebalance",
        "groups/classic_rounds.py",
        "if not (member.joining or member.syncing):",
        "if not (self._phase == PREPARING or member.syncing):",
    ),
    Mistake(
        "lets a SyncGroup of an earlier generation count for the present one",
        "member-expiry/member-that-does-not-sync",
        "groups/classic_rounds.py",
        "set(self.members.values())",
        "{each for each in self.members.values() if not each.assignment}",
    ),
    Mistake(
        "removes a follower whose SyncGroup waits for a leader that never assigns",
        "member-expiry/leader-that-does-not-assign",
        "groups/classic_rounds.py",
        "self.remove(list(self._unsynced))",
        "self.remove(list(self.members.values() if self._phase else self._unsynced))",
    ),
    Mistake(
        "removes only one of the members that have not joined again",
        "member-expiry/nobody-joins-again",
        "groups/classic_rounds.py",
        "is None:\n                self._drop(member)\n",
        "is None:\n                self._drop(member)\n                break\n",
    ),
    Mistake(
        "ignores group.max.session.timeout.ms",
        "member-expiry/session-ends-during-a-rebalance",
        "apis/join_group.py",
        'broker.config["group.max.session.timeout.ms"]',
        "1800000",
    ),
    Mistake(
        "answers the waiting SyncGroup of a replaced member with 27",
        "static-members/back-while-its-sync-waits",
        "groups/classic.py",
        "        member.turn_away(Error.FENCED_INSTANCE_ID)",
        '        member.joining.answer({"error_code": Error.FENCED_INSTANCE_ID, "member_id": old_id})',
    ),
    Mistake(
        "does not wait again when only absent static members are left",
        "static-members/nobody-is-there-to-lead",
        "groups/classic_rounds.py",
        "none of them can lead.\n"
        "            self._deadline.start(self._rebalance_timeout_ms(), self._stop_waiting_for_joins)",
        "none of them can lead.\n            pass",
    ),
    Mistake(
        "sets no limit on the SyncGroup of a static member",
        "static-members/late-member-keeps-its-place",
        "groups/classic_rounds.py",
        "set(self.members.values())",
        "{each for each in self.members.values() if each.instance_id is None}",
    ),
    Mistake(
        "sets no limit on the SyncGroup of a static member that missed the round",
        "static-members/late-member-keeps-its-place",
        "groups/classic_rounds.py",
        "set(self.members.values())",
        "set(present)",
    ),
    Mistake(
        "sets SkipAssignment from version 6",
        "static-members/leader-restarts",
        "groups/classic.py",
        "CAN_SKIP = 9",
        "CAN_SKIP = 6",
    ),
    Mistake(
        "keeps the old metadata of a static member that is back",
        "static-members/leader-restarts",
        "groups/classic.py",
        "        has_changed = member.take_join(request)\n",
        "        old = member.protocols\n"
        "        has_changed = member.take_join(request)\n"
        '        if not request["member_id"]:\n'
        "            member.protocols = {name: old.get(name, new) for name, new in member.protocols.items()}\n",
    ),
    Mistake(
        "lets a static member come back with protocols that the others lack",
        "static-members/back-while-its-sync-waits",
        "groups/classic.py",
        "if is_of_another_type or not common",
        "if member and not member_id:\n            return member\n        if is_of_another_type or not common",
    ),
    Mistake(
        "takes the lead from a static member that comes back during a rebalance",
        "static-members/back-while-its-sync-waits",
        "groups/classic.py",
        "        if self.leader_id == old_id:\n            self.leader_id = member.id\n",
        "        if self.leader_id == old_id:\n"
        "            self.leader_id = member.id if self.state == STABLE else list(self.members)[-1]\n",
    ),
    Mistake(
        "counts the wait of a SyncGroup that gets 27 against its member's session",
        "member-expiry/leader-that-does-not-assign",
        "groups/classic_rounds.py",
        "self._sync_reply(member))\n                self.keep_alive(member)\n",
        "self._sync_reply(member))\n"
        "                self.keep_alive(member)\n"
        "                if error and member.session_timeout_ms < member.rebalance_timeout_ms:\n"
        "                    member.session.start(0, self._expire, member)\n",
    ),
]
