from mistake import Mistake

MISTAKES = [
    Mistake(
        "lists partitions by falling index",
        "describe-partitions/lists-every-partition",
        "cluster.py",
        "sorted(self.partitions)]",
        "sorted(self.partitions, reverse=True)]",
    ),
    Mistake(
        "lists topics in the order of the request",
        "describe-topics/sorts-by-name",
        "apis/describe_topic_partitions.py",
        'names = sorted({topic["name"] for topic in request["topics"]})',
        'names = [topic["name"] for topic in request["topics"]]',
    ),
    Mistake(
        "puts unknown topics after the known ones",
        "describe-topics/mixes-known-and-unknown",
        "apis/describe_topic_partitions.py",
        '    return {"topics": topics}\n',
        '    return {"topics": sorted(topics, key=lambda topic: "error_code" in topic)}\n',
    ),
]
