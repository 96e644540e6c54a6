ladder: joins-and-leads
settings:
  group.initial.rebalance.delay.ms: 0
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.readers}
    retry_on: [15]
  loading: &loading [14, 15, 16]
  join: &join
    GroupId: $group.readers
    SessionTimeoutMs: 60000
    RebalanceTimeoutMs: 60000
    ProtocolType: $text.kind
    Protocols: [{Name: $text.first, Metadata: $bytes.a1}, {Name: $text.second, Metadata: $bytes.a2}]
  join-b: &join-b
    <<: *join
    Protocols: [{Name: $text.first, Metadata: $bytes.b1}]
  a: &a {GroupId: $group.readers, MemberId: $bound.a, GenerationId: $bound.generation}
  agreed: &agreed {ProtocolType: $text.kind, ProtocolName: $text.first}
  steps:
    - &a-asks {send: JoinGroup v9, body: *join, retry_on: *loading, bind: {a: MemberId}}
    - &a-joins {send: JoinGroup v9, body: {<<: *join, MemberId: $bound.a}, bind: {generation: GenerationId}}
    - &a-assigns-itself
      send: SyncGroup v5
      body: {<<: [*a, *agreed], Assignments: [{MemberId: $bound.a, Assignment: $bytes.all}]}

cases:
  - name: joins-and-leads
    shows: A first JoinGroup gets error 79 and an id. With that id the member joins, leads, and is shown its own metadata.
    steps:
      - *find
      - *a-asks
      - *a-joins

  - name: gets-its-assignment
    shows: The leader's SyncGroup brings the assignment, and the reply hands it back. A second SyncGroup gets the same bytes, whatever it brings.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - *a-assigns-itself
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], Assignments: [{MemberId: $bound.a, Assignment: $bytes.other}]}}

  - name: is-assigned-nothing
    shows: A member that the leader leaves out gets empty bytes, and no error.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: SyncGroup v5, body: {<<: [*a, *agreed]}}

  - name: each-group-has-a-leader
    shows: A member of another group gets another id, leads that group, and leaves the first as it was.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: JoinGroup v9, body: &worker {<<: *join-b, GroupId: $group.workers}, retry_on: *loading, bind: {b: MemberId}}
      - {send: JoinGroup v9, note: an id is good only in the group that gave it out, body: {<<: *join-b, MemberId: $bound.b}}
      - {send: JoinGroup v9, body: {<<: *worker, MemberId: $bound.b}}
      - *a-assigns-itself

  - name: refuses-bad-joins
    shows: An empty group id gets error 24, a session timeout out of bounds 26, no protocol 23, and an id that the broker never gave 25.
    steps:
      - *find
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $member.ghost}, retry_on: *loading}
      - {send: JoinGroup v9, body: {<<: *join, GroupId: ""}}
      - {send: JoinGroup v9, body: {<<: *join, SessionTimeoutMs: 5999}}
      - {send: JoinGroup v9, body: {<<: *join, SessionTimeoutMs: 1800001}}
      - {send: JoinGroup v9, body: {<<: *join, Protocols: []}}
      - *a-asks
      - *a-joins
      - {send: JoinGroup v9, body: {<<: *join, MemberId: $member.ghost}}
      - each: {ms: [6000, 1800000]}
        do: {send: JoinGroup v9, note: the bounds themselves are allowed, body: {<<: *join, SessionTimeoutMs: <ms>}}

  - name: refuses-bad-syncs
    shows: A SyncGroup from an unknown member gets error 25, one of a wrong generation 22, and one with a wrong or missing protocol 23.
    steps:
      - *find
      - *a-asks
      - *a-joins
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], MemberId: $member.ghost}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], GenerationId: $bound.generation+1}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], ProtocolName: $text.second}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], ProtocolType: $text.other}}
      - {send: SyncGroup v5, body: *a}
      - *a-assigns-itself
      - {send: SyncGroup v5, note: a stable group checks as much, body: {<<: [*a, *agreed], ProtocolName: $text.second}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], GenerationId: $bound.generation+1}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], GroupId: $group.nobody}, retry_on: *loading}

  - name: first-fault-counts
    shows: A request with two faults gets the error that comes first in the lesson's order. An id that was only given out is no member yet.
    steps:
      - *find
      - *a-asks
      - {send: SyncGroup v5, body: {<<: *agreed, GroupId: $group.readers, MemberId: $bound.a, GenerationId: 0}}
      - *a-joins
      - {send: JoinGroup v9, body: {<<: *join, GroupId: "", SessionTimeoutMs: 5999}}
      - {send: JoinGroup v9, body: {<<: *join, SessionTimeoutMs: 5999, Protocols: []}}
      - {send: JoinGroup v9, body: {<<: *join, Protocols: [], MemberId: $member.ghost}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], ProtocolName: null, MemberId: $member.ghost}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], MemberId: $member.ghost, GenerationId: $bound.generation+1}}
      - {send: SyncGroup v5, body: {<<: [*a, *agreed], GenerationId: $bound.generation+1, ProtocolName: $text.second}}

  - name: is-advertised
    shows: ApiVersions lists JoinGroup v9 and SyncGroup v5.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        rules:
          - {field: ApiKeys, is: contains, key: [ApiKey], only: [11, 14], reason: A client sends only what is listed.}
          - {field: ApiKeys.MinVersion, when: {ApiKey: 11}, is: at_most, value: 9, reason: &newest This stage sends only the newest version.}
          - {field: ApiKeys.MinVersion, when: {ApiKey: 14}, is: at_most, value: 5, reason: *newest}
