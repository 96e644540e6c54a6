from mistake import Mistake

YIELD = 'await __import__("asyncio").sleep(0)'
SOON = '__import__("asyncio").get_running_loop().call_soon'
CHURN, WAKE = "churning-queues/workers-churn", "churning-queues/waiting-workers-wake"
TIMERS, PLACES = "churning-queues/locks-outlast-old-timers", "churning-queues/workers-race-for-places"
ONE_HOLDER = "A locked record has one holder"
WAKES = "A waiting share fetch wakes"
WAITS = "        await wait_for_any("

MISTAKES = [
    Mistake(
        "awaits between choosing records and acquiring them",
        CHURN,
        "apis/share_fetch.py",
        "            acquired = selection.acquire()\n",
        f"            {YIELD}\n            acquired = selection.acquire()\n",
    ),
    Mistake(
        "awaits between missing a share partition and starting it",
        CHURN,
        "apis/share_fetch.py",
        "                partitions[key] = broker.share_partitions.find_or_start(session.group_id, key)\n",
        f"""                if not broker.share_partitions.find(session.group_id, key):
                    {YIELD}
                    broker.share_partitions.start_at(session.group_id, key, 0)
                partitions[key] = broker.share_partitions.find_or_start(session.group_id, key)\n""",
        says=ONE_HOLDER,
    ),
    Mistake(
        "counts a request in its session a moment after checking its epoch",
        CHURN,
        "share/sessions.py",
        "session.next_epoch = session.next_epoch % MAX_EPOCH + 1",
        f'{SOON}(setattr, session, "next_epoch", session.next_epoch + 1)',
        says="A share session accepts each of its epochs once",
    ),
    Mistake(
        "finishes a record a moment after checking its holder",
        CHURN,
        "share/partition.py",
        "            elif verdict != RELEASE:\n                del self._unfinished[offset]",
        f"            elif verdict != RELEASE:\n                {SOON}(self._unfinished.pop, offset, None)",
    ),
    Mistake(
        "releases a record a moment after checking its holder",
        CHURN,
        "share/partition.py",
        "        self._release([offset for offset, verdict in verdicts.items() if verdict == RELEASE])",
        f"""        released = [offset for offset, verdict in verdicts.items() if verdict == RELEASE]
        self._settle()
        {SOON}(lambda: self._release([offset for offset in released if offset in self._unfinished]))""",
    ),
    Mistake(
        "awaits between finding no records and waiting for some",
        WAKE,
        "apis/share_fetch.py",
        WAITS,
        f"        {YIELD}\n{WAITS}",
        says=WAKES,
    ),
    Mistake(
        "keeps one waiting share fetch for each log",
        WAKE,
        "apis/share_fetch.py",
        WAITS,
        f"        for each in partitions.values():\n            each.log.changed.waiters.clear()\n{WAITS}",
        says=WAKES,
    ),
    Mistake(
        "lets a lock's timer end the next lock of its records",
        TIMERS,
        "share/partition.py",
        "        self.end_offset = max(self.end_offset, offsets[-1] + 1)\n",
        """        self.end_offset = max(self.end_offset, offsets[-1] + 1)
        Timer().start(
            self.settings["share.record.lock.duration.ms"],
            lambda: self._release([at for at, each in self._unfinished.items() if at in offsets and each.holder]),
        )\n""",
        says=ONE_HOLDER,
    ),
    Mistake(
        "awaits between making a share group and adding it",
        CHURN,
        "apis/share_group_heartbeat.py",
        "    broker.groups.add(group)\n",
        f"    {YIELD}\n    broker.groups.add(group)\n",
        says="UNKNOWN_MEMBER_ID",
    ),
    Mistake(
        "counts the sessions before an await",
        PLACES,
        "apis/share_fetch.py",
        "    named = ranges_by_partition(request)\n",
        f"""    named = ranges_by_partition(request)
    has_room = len(broker.share_sessions._sessions) < 3
    {YIELD}
    broker.share_sessions._capacity = 99 if has_room else 0\n""",
        says="than its settings allow",
    ),
]
