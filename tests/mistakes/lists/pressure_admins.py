from mistake import Mistake

CREATORS = "racing-admins/lets-one-creator-win"
DELETERS = "racing-admins/keeps-old-and-new-topics-apart"
CONFIGS = "racing-admins/loses-no-config-edit"

TAKEN = "    results = []\n    for name, wanted in"
ALTER = "    return alter_each(broker.cluster, request, _edit)"
REPLACE = "    return alter_each(broker.cluster, request, _replace_all)"
DELETE = "    meanings = [_meaning(broker.cluster, key) for key in keys]\n"

MISTAKES = [
    Mistake(
        "lets two creators of one name succeed",
        CREATORS,
        "apis/create_topics.py",
        TAKEN,
        "    import asyncio\n    await asyncio.sleep(0)\n" + TAKEN,
    ),
    Mistake(
        "lets two creators of colliding names succeed",
        CREATORS,
        "apis/create_topics.py",
        TAKEN,
        """    import asyncio
    await asyncio.sleep(0)
    taken += [name for name in mentions if name in broker.cluster.topics_by_name]
"""
        + TAKEN,
    ),
    Mistake(
        "creates on demand a topic that has been created meanwhile",
        CREATORS,
        "apis/metadata.py",
        "            _create_unknown(cluster, topics)",
        """            import asyncio
            for topic in topics:
                if topic.get("error_code") == Error.UNKNOWN_TOPIC_OR_PARTITION:
                    with suppress(RefusedError):
                        topic_names.check_new(topic["name"], cluster.topics_by_name)
                        await asyncio.sleep(0)
                        cluster.create_topic(topic["name"], cluster.config.num_partitions, {})""",
    ),
    Mistake(
        "tells two deleters that they succeeded",
        CREATORS,
        "apis/delete_topics.py",
        DELETE,
        """    import asyncio
    found = broker.cluster.find_topic(keys[0])
    await asyncio.sleep(0)
    if isinstance(found, Topic) and found.id not in broker.cluster.topics_by_id:
        return {"topics": [{"name": found.name, "topic_id": found.id}]}
"""
        + DELETE,
    ),
    Mistake(
        "deletes by name the topic that it found by id",
        DELETERS,
        "apis/delete_topics.py",
        DELETE,
        """    import asyncio
    found = broker.cluster.find_topic(keys[0])
    if keys[0]["name"] is None and isinstance(found, Topic):
        await asyncio.sleep(0.001)
        if found.name in broker.cluster.topics_by_name:
            broker.cluster.delete_topic(broker.cluster.topics_by_name[found.name])
            return {"topics": [{"name": found.name, "topic_id": found.id}]}
"""
        + DELETE,
    ),
    Mistake(
        "drops a deleted topic's configs when the name may be a new topic's",
        DELETERS,
        "cluster.py",
        "        self._announce()  # stage: consumer-protocol",
        """        import asyncio
        asyncio.get_running_loop().call_soon(self.configs.pop, (TOPIC, topic.name), None)""",
    ),
    Mistake(
        "lets two requests grow a topic to the same count",
        DELETERS,
        "apis/create_partitions.py",
        '            _grow(broker, wanted, request["validate_only"])',
        """            import asyncio
            _grow(broker, wanted, True)
            await asyncio.sleep(0)
            if not request["validate_only"] and name in broker.cluster.topics_by_name:
                broker.cluster.add_partitions(broker.cluster.topics_by_name[name], wanted["count"])""",
    ),
    Mistake(
        "gives a waiting fetch the records of a new topic of the same name",
        DELETERS,
        "apis/fetch.py",
        "    while True:\n        topics = _read_topics(cluster, request)\n",
        """    known = cluster.topics_by_id
    names = [{"name": known[each["topic_id"]].name} if each["topic_id"] in known else {} for each in request["topics"]]
    request = request | {"topics": [each | name for each, name in zip(request["topics"], names)]}
    while True:
        import asyncio
        await asyncio.sleep(0.002)
        topics = _read_topics(cluster, request)
""",
    ),
    Mistake(
        "writes back all of a resource's configs as they were before another edit",
        CONFIGS,
        "apis/incremental_alter_configs.py",
        ALTER,
        """    import asyncio
    resource = request["resources"][0]
    old = dict(broker.cluster.settings(resource["resource_type"], resource["resource_name"]).own)
    await asyncio.sleep(0)
    return alter_each(broker.cluster, request, lambda settings, edits: old | _edit(settings, edits))""",
    ),
    Mistake(
        "appends to a list as it was before another edit",
        CONFIGS,
        "apis/incremental_alter_configs.py",
        ALTER,
        """    import asyncio
    resource = request["resources"][0]
    old = broker.cluster.settings(resource["resource_type"], resource["resource_name"])
    old.own = dict(old.own)
    await asyncio.sleep(0)
    return alter_each(broker.cluster, request, lambda settings, edits: _edit(old, edits))""",
    ),
    Mistake(
        "keeps a key that was set while AlterConfigs was under way",
        CONFIGS,
        "apis/alter_configs.py",
        REPLACE,
        """    import asyncio
    resource = request["resources"][0]
    old = broker.cluster.settings(resource["resource_type"], resource["resource_name"])
    old.own = dict(old.own)
    await asyncio.sleep(0)
    return alter_each(broker.cluster, request, lambda settings, configs: _replace_all(old, configs))""",
    ),
    Mistake(
        "makes a request's edits one at a time",
        CONFIGS,
        "apis/incremental_alter_configs.py",
        ALTER,
        """    import asyncio
    reply = alter_each(broker.cluster, request | {"validate_only": True}, _edit)
    resource = request["resources"][0]
    for edit in [] if reply["results"][0].get("error_code") else resource["configs"]:
        alter_each(broker.cluster, request | {"resources": [resource | {"configs": [edit]}]}, _edit)
        await asyncio.sleep(0)
    return reply""",
    ),
    Mistake(
        "sets a config on a topic that has been deleted meanwhile",
        DELETERS,
        "apis/incremental_alter_configs.py",
        ALTER,
        """    import asyncio
    reply = alter_each(broker.cluster, request | {"validate_only": True}, _edit)
    resource = request["resources"][0]
    key = resource["resource_type"], resource["resource_name"]
    if not reply["results"][0].get("error_code"):
        await asyncio.sleep(0)
        broker.cluster.alter_configs(*key, _edit(broker.cluster.settings(*key), resource["configs"]))
    return reply""",
    ),
]
