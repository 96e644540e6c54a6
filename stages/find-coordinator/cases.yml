ladder: finds-one-coordinator
shared:
  patient: &patient {retry_on: [14, 15, 16]}
cases:
  - name: finds-one-coordinator
    shows: FindCoordinator 0 to 3 each name this broker for one group, which need not exist.
    steps:
      - each: {v: 0..3}
        do:
          - {<<: *patient, send: FindCoordinator v<v>, body: {Key: $group.readers}}
  - name: finds-several-coordinators
    shows: Versions 4 to 6 answer a list of keys, each under its own name.
    steps:
      - each: {v: 4..6}
        do:
          - {<<: *patient, send: FindCoordinator v<v>, body: {CoordinatorKeys: [$group.readers, $group.auditors]}}
      - {send: FindCoordinator v6, body: {CoordinatorKeys: []}}
  - name: knows-its-own-id
    shows: With node.id=7, the coordinator is node 7.
    settings: {node.id: 7}
    steps:
      - {<<: *patient, send: FindCoordinator v3, body: {Key: $group.readers}}
      - {<<: *patient, send: FindCoordinator v6, body: {CoordinatorKeys: [$group.readers]}}
  - name: gives-the-advertised-address
    shows: The coordinator's address is that of advertised.listeners, even where the broker listens elsewhere.
    settings: {advertised.listeners: "PLAINTEXT://broker.invalid:1234"}
    steps:
      - {<<: *patient, send: FindCoordinator v3, body: {Key: $group.readers}}
      - {<<: *patient, send: FindCoordinator v6, body: {CoordinatorKeys: [$group.readers]}}
  - name: finds-other-coordinators
    shows: This broker also coordinates a transactional id and a share partition. A bad key beside a good one fails alone.
    settings: {transaction.state.log.replication.factor: 1, transaction.state.log.min.isr: 1, transaction.state.log.num.partitions: 1}
    steps:
      - {<<: *patient, send: FindCoordinator v3, body: {KeyType: 1, Key: $text.transaction}}
      - <<: *patient
        send: FindCoordinator v6
        body:
          KeyType: 2
          CoordinatorKeys:
            - "${group.readers}:AAAAAAAAQACAAAAAAAAAAQ:0"
            - "${group.readers}:AAAAAAAAQACAAAAAAAAAAQ:first"
            - "eu:${group.readers}:AAAAAAAAQACAAAAAAAAAAQ:12"
            - "${group.readers}:AAAA-AAAQACAAAAA_AAAAQ:0"
      - {<<: *patient, send: FindCoordinator v4, body: {KeyType: 1, CoordinatorKeys: [$text.transaction]}}
  - name: refuses-other-keys
    shows: A type of key that does not exist, or a share key that is not group:topic id:partition, gets error 42.
    steps:
      - {send: FindCoordinator v3, body: {KeyType: 9, Key: $group.readers}}
      - {send: FindCoordinator v6, body: {KeyType: 2, CoordinatorKeys: [$group.readers]}}
      - {send: FindCoordinator v3, body: {KeyType: -1, Key: $group.readers}}
      - send: FindCoordinator v5
        note: type 2 does not exist yet
        body: {KeyType: 2, CoordinatorKeys: ["${group.readers}:AAAAAAAAQACAAAAAAAAAAQ:0"]}
      - send: FindCoordinator v6
        body: {KeyType: 2, CoordinatorKeys: [":AAAAAAAAQACAAAAAAAAAAQ:0", "${group.readers}:AAAA:0", "${group.readers}:AAAAAAAAQACAAAAAAAAAAQ:"]}
      - {send: FindCoordinator v6, body: {KeyType: 3, CoordinatorKeys: [$group.readers, $group.auditors]}}
  - name: is-advertised
    shows: ApiVersions lists FindCoordinator, in all the versions that Kafka has.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules: [{field: ApiKeys, is: contains, key: [ApiKey], only: [10], reason: A client sends only what is listed.}]
