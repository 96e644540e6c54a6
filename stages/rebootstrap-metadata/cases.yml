ladder: sends-the-client-back
shared:
  ask: &ask
    send: Metadata v13
    body: &orders {Topics: [{Name: $topic.orders}], AllowAutoTopicCreation: false}
  sent-back: &sent-back
    <<: *ask
    synthetic:
      reason: Kafka 4.4 has this error code in Metadata v13 for proxies and later brokers, and never sends it itself.
      patch: {ErrorCode: 129, Brokers: [], ClusterId: null, ControllerId: -1, Topics: []}
    rules:
      - field: [Brokers, ClusterId, ControllerId, Topics]
        is: ignored
        reason: A client that reads error 129 throws the rest of the reply away.
cases:
  - name: sends-the-client-back
    shows: With a count of 1, the first request gets error 129, and the client that comes back gets its metadata.
    settings: {brokerlab.rebootstrap.count: 1}
    topics: {orders: {partitions: 2}}
    steps:
      - *sent-back
      - {<<: *ask, on: returning}

  - name: counts-across-connections
    shows: The count is the broker's, not a connection's. Older versions have no place for the error, and do not count.
    settings: {brokerlab.rebootstrap.count: 3}
    topics: {orders: {partitions: 2}}
    steps:
      - {send: Metadata v12, body: *orders}
      - *sent-back
      - {<<: *sent-back, on: second, body: {Topics: []}}
      - {send: Metadata v12, body: *orders}
      - *sent-back
      - {<<: *ask, on: third}
      - *ask

  - name: not-unless-asked
    shows: Without the setting, no request gets the error.
    topics: {orders: {partitions: 2}}
    steps:
      - *ask
