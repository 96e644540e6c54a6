from mistake import Mistake

MISTAKES = [
    Mistake(
        "brings a deleted offset back at a restart",
        "durable-groups/offsets-survive",
        "groups/offsets.py",
        "        self._journal.put((OFFSET_ENTRY, group_id, partition_id), None)\n",
        "",
    ),
    Mistake(
        "loses an offset's leader epoch at a restart",
        "durable-groups/offsets-survive",
        "groups/offsets.py",
        "tuple(commit))",
        "tuple(commit._replace(leader_epoch=-1)))",
    ),
    Mistake(
        "brings a deleted group's offsets back at a restart",
        "durable-groups/offsets-survive",
        "groups/offsets.py",
        "        for partition_id in self._by_group.pop(group_id, ()):\n"
        "            self.delete(group_id, partition_id)",
        "        self._by_group.pop(group_id, None)",
    ),
    Mistake(
        "brings a deleted group back at a restart",
        "durable-groups/offsets-survive",
        "groups/coordinator.py",
        "        self._journal.put((GROUP_ENTRY, group.id), None)\n",
        "",
    ),
    Mistake(
        "does not store a group that has only committed",
        "durable-groups/offsets-survive",
        "groups/coordinator.py",
        "            group.save()\n",
        "",
    ),
    Mistake(
        "brings back the last member of a classic group, which had left",
        "durable-groups/classic-members-survive",
        "groups/classic_rounds.py",
        "        self._deadline.cancel()\n        self.save()",
        "        self._deadline.cancel()",
    ),
    Mistake(
        "does not store a static member's new id",
        "durable-groups/new-ids-and-sessions",
        "groups/classic.py",
        "        self.save()\n",
        "",
    ),
    Mistake(
        "forgets a classic group's leader at a restart",
        "durable-groups/classic-members-survive",
        "groups/classic_rounds.py",
        '"generation", "leader_id")',
        '"generation")',
    ),
    Mistake(
        "never expires a member that is silent after a restart",
        "durable-groups/new-ids-and-sessions",
        "groups/group.py",
        "            self.keep_alive(member)\n",
        "            pass\n",
    ),
    Mistake(
        "brings back a member that had left a consumer group",
        "durable-groups/every-change-survives",
        "groups/consumer.py",
        "        del self.members[member.id]\n        self._reassign()\n        self.save()",
        "        del self.members[member.id]\n        self._reassign()",
    ),
    Mistake(
        "forgets at a restart what a member is revoking",
        "durable-groups/consumer-members-survive",
        "groups/consumer.py",
        "revoking: dict[PartitionId, int] = field(default_factory=dict)",
        "revoking: dict[PartitionId, int] = transient(dict)",
    ),
    Mistake(
        "forgets a member's previous epoch at a restart",
        "durable-groups/every-change-survives",
        "groups/consumer.py",
        "previous_epoch: int = 0",
        "previous_epoch: int = transient(int)",
    ),
    Mistake(
        "forgets a member's regex at a restart",
        "durable-groups/every-change-survives",
        "groups/consumer.py",
        "regex: str | None = None",
        "regex: str | None = transient()",
    ),
    Mistake(
        "does not store that a member has stepped out",
        "durable-groups/every-change-survives",
        "groups/consumer.py",
        "            member.end_revocation()\n            self.save()",
        "            member.end_revocation()",
    ),
    Mistake(
        "forgets a consumer group's epoch at a restart",
        "durable-groups/consumer-members-survive",
        "groups/consumer.py",
        '("epoch", "assignor",',
        '("assignor",',
    ),
    Mistake(
        "does not store a commit that repeats the offset with new notes",
        "durable-groups/offsets-survive",
        "groups/offsets.py",
        "        self._journal.put((OFFSET_ENTRY, group_id, partition_id), tuple(commit))\n",
        "        if self.of_group(group_id).get(partition_id, Commit()).offset != commit.offset:\n"
        "            self._journal.put((OFFSET_ENTRY, group_id, partition_id), tuple(commit))\n",
    ),
    Mistake(
        "loses an offset's retention time at a restart",
        "durable-groups/deadlines-start-again",
        "groups/offsets.py",
        "tuple(commit))",
        "tuple(commit._replace(expires_at=None)))",
    ),
    Mistake(
        "gives a member that was revoking at a restart no deadline",
        "durable-groups/deadlines-start-again",
        "groups/consumer.py",
        "            if member.revoking:\n                member.revocation.start",
        "            if False:\n                member.revocation.start",
    ),
    Mistake(
        "never expires a member of a consumer group that is silent after a restart",
        "durable-groups/deadlines-start-again",
        "groups/consumer.py",
        "        super().restore(stored)\n",
        "        super().restore(stored)\n"
        "        for member in self.members.values():\n"
        "            member.session.cancel()\n",
    ),
    Mistake(
        "does not store a heartbeat that changes no epoch or subscription",
        "durable-groups/small-changes-survive",
        "groups/consumer.py",
        "        self.keep_alive(member)\n        self.save()\n        must_tell",
        "        self.keep_alive(member)\n"
        "        if has_missed_reply or epoch != member.epoch or member.assigned.keys() != before:\n"
        "            self.save()\n"
        "        must_tell",
    ),
    Mistake(
        "does not store a partition that a member picks up within its epoch",
        "durable-groups/small-changes-survive",
        "groups/consumer.py",
        "        self.keep_alive(member)\n        self.save()\n        must_tell",
        "        self.keep_alive(member)\n"
        "        if epoch != member.epoch or not member.assigned.keys() > before:\n"
        "            self.save()\n"
        "        must_tell",
    ),
    Mistake(
        "forgets a member's rack at a restart",
        "durable-groups/small-changes-survive",
        "groups/consumer.py",
        "rack_id: str | None = None",
        "rack_id: str | None = transient()",
    ),
    Mistake(
        "forgets a member's assignor at a restart",
        "durable-groups/small-changes-survive",
        "groups/consumer.py",
        "    assignor: str | None = None",
        "    assignor: str | None = transient()",
    ),
    Mistake(
        "forgets a classic member's rebalance timeout at a restart",
        "durable-groups/later-generation-survives",
        "groups/classic_member.py",
        "rebalance_timeout_ms: int = 0",
        "rebalance_timeout_ms: int = transient(int)",
    ),
    Mistake(
        "starts the generations of an empty group again after a restart",
        "durable-groups/classic-members-survive",
        "groups/group.py",
        '        vars(self).update(stored["attributes"])\n',
        '        vars(self).update(stored["attributes"])\n'
        '        if not stored["members"]:\n'
        "            self.generation = 0\n",
    ),
    Mistake(
        "does not store that a classic group's last member has expired",
        "durable-groups/later-generation-survives",
        "groups/classic_rounds.py",
        "            self.remove([member])\n",
        "            self.save = lambda: None\n            self.remove([member])\n            del self.save\n",
    ),
    Mistake(
        "does not store that a member of a consumer group has expired",
        "durable-groups/deadlines-start-again",
        "groups/consumer.py",
        "        self._reassign()\n        self.save()\n\n    def _elect",
        "        self._reassign()\n"
        "        if member.session._handle.when() > member.session._handle._loop.time():\n"
        "            self.save()\n"
        "\n"
        "    def _elect",
    ),
    Mistake(
        "stores only the first generation of a classic group",
        "durable-groups/later-generation-survives",
        "groups/classic_rounds.py",
        "        self._phase = None\n        self.save()",
        "        self._phase = None\n        if self.generation == 1:\n            self.save()",
    ),
    Mistake(
        "stores only the new id of a static member that is back",
        "durable-groups/new-ids-and-sessions",
        "groups/classic.py",
        "        self.save()\n        self._unsynced",
        "        self._store_new_id(member)\n        self._unsynced",
    ),
    Mistake(
        "loses at the second restart what it loaded at the first",
        "durable-groups/offsets-survive",
        "storage/journal.py",
        "            self._replay()\n            self._compact()",
        "            self._replay()\n            path.unlink()",
    ),
]
