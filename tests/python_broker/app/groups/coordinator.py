"""Every group, in one namespace."""

from typing import TypeVar

from cluster import Cluster
from errors import Error, RefusedError
from storage.journal import Journal

from groups.classic import ClassicGroup
from groups.consumer import ConsumerGroup
from groups.group import GROUP_ENTRY, Group
from groups.share import ShareGroup

CLASSES = {group_class.type: group_class for group_class in (ClassicGroup, ConsumerGroup, ShareGroup)}

G = TypeVar("G", bound=Group)


class Coordinator:
    def __init__(self, cluster: Cluster, journal: Journal) -> None:
        self.by_id: dict[str, Group] = {}
        self._cluster = cluster
        self._journal = journal
        for (group_id,), stored in journal.items(GROUP_ENTRY):
            self.by_id[group_id] = self.new(group_id, CLASSES[stored["type"]])
            self.by_id[group_id].restore(stored)
        cluster.on_topics_changed.append(self._follow_topics)

    def find(self, group_id: str, group_class: type[G], otherwise: Error = Error.GROUP_ID_NOT_FOUND) -> G:
        group = self.by_id.get(group_id)
        if not isinstance(group, group_class):
            raise RefusedError(otherwise)
        return group

    def find_or_new(self, group_id: str, group_class: type[G], otherwise: Error = Error.GROUP_ID_NOT_FOUND) -> G:
        """A new group does not exist until it is added, so that a request that is refused leaves none behind."""
        group = self.by_id.get(group_id)
        # An empty group can change its type, but share groups have no committed offsets to give or take.
        if group is None or not (
            group.members or type(group) is group_class or ShareGroup in (type(group), group_class)
        ):
            return self.new(group_id, group_class)
        return self.find(group_id, group_class, otherwise)

    def new(self, group_id: str, group_class: type[G]) -> G:
        return group_class(group_id, self._cluster, self._journal)

    def add(self, group: G) -> G:
        if self.by_id.get(group.id) is not group:
            self.by_id[group.id] = group
            group.save()
        return group

    def delete(self, group: Group) -> None:
        del self.by_id[group.id]
        self._journal.put((GROUP_ENTRY, group.id), None)

    def _follow_topics(self) -> None:
        for group in self.by_id.values():
            group.follow_topics()
