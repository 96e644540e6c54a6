ladder: meant-this-broker
rules:
  - api: ApiVersions
    field: ApiKeys.MaxVersion
    when: {ApiKey: 18}
    is: at_least
    value: 5
    reason: Clients name the broker that they mean only if it lists ApiVersions up to version 5.
shared:
  software: &software {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
cases:
  - name: meant-this-broker
    shows: A client that names this cluster and this node gets the usual reply, and so does one that names neither.
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: $broker.id}
      - send: ApiVersions v5
        on: bootstrapping
        body: {<<: *software, ClusterId: null, NodeId: -1}
      - send: ApiVersions v4
        on: older
        body: *software

  - name: meant-another-cluster
    shows: The right node id in the wrong cluster gets error 129. The whole id counts, not only its start.
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $text.elsewhere, NodeId: $broker.id}
      - send: ApiVersions v5
        on: longer
        body: {<<: *software, ClusterId: "${broker.cluster}A", NodeId: $broker.id}
      - send: ApiVersions v5
        on: empty
        note: an empty id is not null
        body: {<<: *software, ClusterId: "", NodeId: $broker.id}

  - name: meant-another-node
    shows: Another node of the right cluster gets error 129 too. Only -1 stands for no node; 0 is a node.
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: 4711}
      - send: ApiVersions v5
        on: zero
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: 0}
      - send: ApiVersions v5
        on: negative
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: -2}

  - name: knows-its-own-id
    shows: With node.id=7, a client that means node 7 is right, and one that means node 1 is not.
    settings: {node.id: 7}
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: $broker.id}
      - send: ApiVersions v5
        on: one
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: 1}

  - name: half-an-identity
    shows: A cluster id without a node id, or the reverse, is an invalid request (42), be that half right or wrong.
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: -1}
      - send: ApiVersions v5
        on: node-only
        body: {<<: *software, ClusterId: null, NodeId: $broker.id}
      - send: ApiVersions v5
        on: wrong-half
        body: {<<: *software, ClusterId: $text.elsewhere, NodeId: -1}
      - send: ApiVersions v5
        on: empty
        body: {<<: *software, ClusterId: "", NodeId: -1}
      - send: ApiVersions v5
        on: zero
        body: {<<: *software, ClusterId: null, NodeId: 0}

  - name: stays-open
    shows: The broker does not hang up after error 129, and judges each request on the connection afresh.
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $text.elsewhere, NodeId: 4711}
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $broker.cluster, NodeId: $broker.id}
      - send: ApiVersions v5
        body: {<<: *software, ClusterId: $text.elsewhere, NodeId: 4711}

  - name: still-checks-the-labels
    shows: A bad software name gets error 42 in version 5 too, although the client means this broker.
    steps:
      - send: ApiVersions v5
        body: {<<: *software, ClientSoftwareName: broker lab, ClusterId: $broker.cluster, NodeId: $broker.id}
