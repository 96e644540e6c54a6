settings: {auto.create.topics.enable: true}
cases:
  - name: lets-one-creator-win
    shows: Of those who create a name or its twin at once, also through Metadata, one wins. So does one of its deleters.
    steps:
      - storm: racing-creators
        with: {topic: [$topic.orders], marker: [$group.marker]}
  - name: keeps-old-and-new-topics-apart
    shows: A topic is deleted, created, grown, written and read at once, and no new topic has anything of an old one.
    steps:
      - storm: racing-deleters
        with: {topic: [$topic.orders], marker: [$group.marker]}
  - name: loses-no-config-edit
    shows: Edits that race for the configs of a topic or a group are each made whole, and none undoes another's keys.
    steps:
      - storm: racing-configs
        with: {topic: [$topic.orders], group: [$group.readers], marker: [$group.marker]}
