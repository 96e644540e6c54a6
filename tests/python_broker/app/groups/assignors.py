"""Ways to share partitions among members."""

from collections.abc import Iterable

from cluster import Cluster, PartitionId

Topics = dict[bytes, int]  # How many partitions each has, by id.
Subscriptions = dict[str, Topics]  # By member.
Assignments = dict[str, set[PartitionId]]  # By member.


def existing_topics(cluster: Cluster, names: Iterable[str]) -> Topics:
    topics = (cluster.topics_by_name[name] for name in names if name in cluster.topics_by_name)
    return {topic.id: len(topic.partitions) for topic in topics if topic.partitions}


def all_topics(subscriptions: Subscriptions) -> Topics:
    return {topic_id: count for topics in subscriptions.values() for topic_id, count in topics.items()}


def assign_shared(subscriptions: Subscriptions) -> Assignments:
    """Deals each topic's partitions out, and goes round them again until every subscriber has one."""
    assignments: Assignments = {member: set() for member in subscriptions}
    for topic_id, count in all_topics(subscriptions).items():
        members = _subscribers(subscriptions, topic_id)
        for turn in range(max(count, len(members))):
            assignments[members[turn % len(members)]].add((topic_id, turn % count))
    return assignments


def assign_ranges(subscriptions: Subscriptions, previous: Assignments) -> Assignments:
    assignments: Assignments = {member: set() for member in subscriptions}
    for topic_id, count in all_topics(subscriptions).items():
        members = _subscribers(subscriptions, topic_id)
        for index in range(count):
            assignments[members[index * len(members) // count]].add((topic_id, index))
    return assignments


def assign_uniformly(subscriptions: Subscriptions, previous: Assignments) -> Assignments:
    """Starts from the previous assignments, so that few partitions have to be handed over."""
    assignments = {
        member: {(topic_id, index) for topic_id, index in previous[member] if topic_id in topics}
        for member, topics in subscriptions.items()
    }
    owners = {partition: member for member, partitions in assignments.items() for partition in partitions}
    is_even = False
    while not is_even:
        is_even = True
        for topic_id, count in all_topics(subscriptions).items():
            members = _subscribers(subscriptions, topic_id)
            for partition in ((topic_id, index) for index in range(count)):
                owner, poorest = owners.get(partition), min(members, key=lambda member: len(assignments[member]))
                if owner is None or len(assignments[owner]) >= len(assignments[poorest]) + 2:
                    assignments.get(owner, set()).discard(partition)
                    assignments[poorest].add(partition)
                    owners[partition], is_even = poorest, False
    return assignments


def _subscribers(subscriptions: Subscriptions, topic_id: bytes) -> list[str]:
    return [member for member, topics in subscriptions.items() if topic_id in topics]


ASSIGNORS = {"uniform": assign_uniformly, "range": assign_ranges}  # Those of consumer groups.
DEFAULT_ASSIGNOR = "uniform"
