from mistake import Mistake

MISTAKES = [
    Mistake(
        "takes an empty cluster id for null",
        "rebootstrap-identity/meant-another-cluster",
        "apis/api_versions.py",
        "    meant = request",
        '    request["cluster_id"] = request["cluster_id"] or None\n    meant = request',
    ),
    Mistake(
        "takes node 0 for no node",
        "rebootstrap-identity/meant-another-node",
        "apis/api_versions.py",
        'request["node_id"] == NO_NODE)',
        'request["node_id"] <= 0)',
    ),
    Mistake(
        "checks only the cluster id",
        "rebootstrap-identity/meant-another-node",
        "apis/api_versions.py",
        "broker.config.node_id))",
        'request["node_id"]))',
    ),
    Mistake(
        "takes itself for node 1, whatever node.id says",
        "rebootstrap-identity/knows-its-own-id",
        "apis/api_versions.py",
        "broker.config.node_id))",
        "1))",
    ),
    Mistake(
        "counts a request of an older version",
        "rebootstrap-metadata/counts-across-connections",
        "apis/metadata.py",
        "    if call.version >= 13 and",
        "    broker.rebootstraps_left -= call.version < 13\n    if call.version >= 13 and",
    ),
    Mistake(
        "asks for one rebootstrap, whatever the count",
        "rebootstrap-metadata/counts-across-connections",
        "apis/metadata.py",
        "broker.rebootstraps_left -= 1",
        "broker.rebootstraps_left = 0",
    ),
    Mistake(
        "takes any negative node id for none",
        "rebootstrap-identity/meant-another-node",
        "apis/api_versions.py",
        '(request["node_id"] == NO_NODE)',
        '(request["node_id"] < 0)',
    ),
    Mistake(
        "does not check the software's labels in version 5",
        "rebootstrap-identity/still-checks-the-labels",
        "apis/api_versions.py",
        "call.version >= 3:",
        "call.version in (3, 4):",
    ),
    Mistake(
        "checks whom the client meant only until it was right once",
        "rebootstrap-identity/stays-open",
        "apis/api_versions.py",
        "    _check_identity(broker, request)  #",
        '    vars(call.connection).get("met") or _check_identity(broker, request)\n'
        "    call.connection.met = call.version == 5  #",
    ),
    Mistake(
        "does not send back a client that asks for no topics",
        "rebootstrap-metadata/counts-across-connections",
        "apis/metadata.py",
        "call.version >= 13 and",
        'call.version >= 13 and request["topics"] and',
    ),
]
