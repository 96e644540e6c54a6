from mistake import Mistake

YIELD = 'await __import__("asyncio").sleep(0)'
CLASSIC, CONSUMERS = "churning-groups/classic-members-churn", "churning-groups/consumers-churn"
COMMITS = "churning-groups/commits-race"
CLASSIC_TIMERS = "churning-groups/classic-members-outlast-old-timers"
CONSUMER_TIMERS = "churning-groups/consumers-outlast-old-timers"
ONE_AT_A_TIME = "take effect one at a time"
STAYS = "A member that keeps to its timeouts stays"

MISTAKES = [
    Mistake(
        "awaits between making a classic group and adding it",
        CLASSIC,
        "apis/join_group.py",
        "    member = group.check_join(request)\n",
        f"""    if request["group_id"] not in broker.groups.by_id:
        {YIELD}
    member = group.check_join(request)\n""",
    ),
    Mistake(
        "awaits between checking the leader's SyncGroup and assigning",
        CLASSIC,
        "groups/classic.py",
        "        if member.id == self.leader_id:\n            self._assign(",
        f"        if member.id == self.leader_id:\n            {YIELD}\n            self._assign(",
    ),
    Mistake(
        "awaits between finding the group unstable and holding a SyncGroup",
        CLASSIC,
        "groups/classic.py",
        "        reply = member.syncing.hold()\n",
        f"        if member.id != self.leader_id:\n            {YIELD}\n        reply = member.syncing.hold()\n",
    ),
    Mistake(
        "awaits between looking for an instance and admitting it",
        CLASSIC,
        "groups/classic.py",
        "        self._promised_ids.discard(member_id)\n        gather_ms",
        f"        self._promised_ids.discard(member_id)\n        {YIELD}\n        gather_ms",
    ),
    Mistake(
        "awaits between checking a member and holding its JoinGroup",
        CLASSIC,
        "groups/classic.py",
        "        reply = member.joining.hold()\n",
        f"        {YIELD}\n        reply = member.joining.hold()\n",
    ),
    Mistake(
        "numbers members by a count that it raises after an await",
        CLASSIC,
        "groups/classic.py",
        '        member_id = request["member_id"] or str(uuid.uuid4())\n',
        f"""        count = getattr(self, "count", 0)
        {YIELD}
        self.count = count + 1
        member_id = request["member_id"] or f"{{self.id}}-{{count}}"\n""",
        says="A member id is given out once.",
    ),
    Mistake(
        "awaits between checking a commit's member and storing it",
        COMMITS,
        "apis/offset_commit.py",
        "            for partition_id, partition in known:\n",
        f"            {YIELD}\n            for partition_id, partition in known:\n",
        says=ONE_AT_A_TIME,
    ),
    Mistake(
        "awaits between finding a group empty and deleting it",
        COMMITS,
        "apis/delete_groups.py",
        '    group_ids = dict.fromkeys(request["group_ids"])\n',
        f"""    group_ids = dict.fromkeys(request["group_ids"])
    group = broker.groups.by_id.get(request["group_ids"][0])
    if group and not group.members:
        {YIELD}
        broker.groups.by_id.get(group.id, group).members.clear()\n""",
        says=ONE_AT_A_TIME,
    ),
    Mistake(
        "forgets a deleted group's offsets after an await",
        COMMITS,
        "apis/delete_groups.py",
        "broker.offsets.forget_group(group_id)",
        '__import__("asyncio").get_running_loop().call_soon(broker.offsets.forget_group, group_id)',
        says=ONE_AT_A_TIME,
    ),
    Mistake(
        "awaits between making a consumer group and adding it",
        CONSUMERS,
        "apis/consumer_group_heartbeat.py",
        "    broker.groups.add(group)\n",
        f"    {YIELD}\n    broker.groups.add(group)\n",
    ),
    Mistake(
        "assigns a partition that another member is still giving up",
        CONSUMERS,
        "groups/consumer.py",
        "(other.held for other in self.members.values())",
        "(other.assigned for other in self.members.values())",
        says="A partition has one owner at a time.",
    ),
    Mistake(
        "leaves the timer of a member that has left running, by id",
        CONSUMER_TIMERS,
        "groups/consumer.py",
        "        member.session.cancel()\n",
        """        def remove_by_id() -> None:
            if member.id in self.members:
                self._remove(self.members[member.id])

        member.session.start(self.settings["consumer.session.timeout.ms"], remove_by_id)\n""",
        says=STAYS,
    ),
    Mistake(
        "lets a finished revocation's timer end the next one",
        CONSUMER_TIMERS,
        "groups/consumer.py",
        "            member.revocation.start(member.rebalance_timeout_ms, self._remove, member)\n"
        "            member.revoking |=",
        """            Timer().start(
                member.rebalance_timeout_ms,
                lambda: member.revoking and self.members.get(member.id) is member and self._remove(member),
            )
            member.revoking |=""",
        says=STAYS,
    ),
    Mistake(
        "lets an earlier round's timer end the joins of the next",
        CLASSIC_TIMERS,
        "groups/classic_rounds.py",
        "            else:\n"
        "                self._deadline.start(self._rebalance_timeout_ms(), self._stop_waiting_for_joins)",
        """            else:
                self._deadline.cancel()
                Timer().start(
                    self._rebalance_timeout_ms(), lambda: self._phase == PREPARING and self._stop_waiting_for_joins()
                )""",
        says=STAYS,
    ),
    Mistake(
        "lets an earlier round's timer end the syncs of the next",
        CLASSIC_TIMERS,
        "groups/classic_rounds.py",
        "        self._deadline.start(self._rebalance_timeout_ms(), self._stop_waiting_for_syncs)\n",
        """        self._deadline.cancel()
        Timer().start(
            self._rebalance_timeout_ms(),
            lambda: self.members and self._phase != PREPARING and self._stop_waiting_for_syncs(),
        )\n""",
        says=STAYS,
    ),
    Mistake(
        "lets the session of a static member's old process remove the new one",
        CLASSIC_TIMERS,
        "groups/classic.py",
        "        old_id = member.id\n",
        """        old_id = member.id
        Timer().start(member.session_timeout_ms, lambda: member in self.members.values() and self._expire(member))\n""",
        says=STAYS,
    ),
]
