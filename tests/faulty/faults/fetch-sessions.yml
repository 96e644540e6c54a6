# Fetch sessions.
- name: opens-no-session
  stage: session-open
  case: opens-and-continues
  says: SessionId
  edits: [{request: Fetch, set: SessionEpoch, to: -1}]

- name: shows-one-session-id
  stage: session-open
  case: keeps-sessions-apart
  says: SessionId
  edits: [{reply: Fetch, stale: SessionId, except: [0]}]

- name: forgets-nothing
  stage: session-incremental
  case: adds-and-forgets
  says: Kafka
  edits: [{request: Fetch, drop: ForgottenTopicsData}]

- name: has-endless-slots
  stage: session-cache
  case: serves-without-a-session
  says: SessionId
  settings: {max.incremental.fetch.session.cache.slots: 1000}

- name: tells-the-first-log-start
  stage: session-log-start
  case: tells-a-moved-start
  says: LogStartOffset
  edits: [{reply: Fetch, set: Responses.Partitions.LogStartOffset, to: 0}]
