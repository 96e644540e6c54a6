features: {group.version: 1}
settings:
  group.initial.rebalance.delay.ms: 0
  group.min.session.timeout.ms: 50
  group.consumer.assignment.interval.ms: 0
  group.consumer.min.session.timeout.ms: 200
  group.consumer.min.heartbeat.interval.ms: 50
shared:
  find: &find
    send: FindCoordinator v3
    body: {Key: $group.a}
    retry_on: [15]
  loaded: &loaded
    send: OffsetFetch v7
    body: {GroupId: $group.a, Topics: []}
    retry_on: [14, 15, 16]
  four: &four [$group.a, $group.b, $group.c, $group.d]
  six: &six [$group.a, $group.b, $group.c, $group.d, $group.e, $group.f]
  brief: &brief {consumer.session.timeout.ms: 400, consumer.heartbeat.interval.ms: 50}
cases:
  - name: classic-members-churn
    shows: Classic members join, sync, commit, leave and replace each other at once. Each generation has one leader and one plan, and the group settles.
    topics: {orders: {}}
    steps:
      - *find
      - *loaded
      - {storm: classic-churn, with: {groups: *six, rounds: 7}}
  - name: consumers-churn
    shows: Members of a consumer group come, go and change their topics at once. No partition has two owners, and each has one in the end.
    topics: {orders: {partitions: 5}, refunds: {partitions: 3}}
    steps:
      - *find
      - *loaded
      - {storm: consumer-churn, with: {groups: *six, rounds: 7}}
  - name: commits-race
    shows: Commits race each other, OffsetDelete, DeleteGroups, joins and leaves. The replies and the offsets fit some order of the requests.
    topics: {orders: {partitions: 2}}
    steps:
      - *find
      - *loaded
      - {storm: racing-commits, with: {groups: [$group.a], rounds: 350}}
  - name: classic-members-outlast-old-timers
    shows: With timeouts of 400 ms, no timer of an earlier round or an earlier member removes a member that is in time.
    settings: {group.min.session.timeout.ms: 50}
    topics: {orders: {}}
    steps:
      - *find
      - *loaded
      - {storm: classic-timers, with: {groups: *four}}
  - name: consumers-outlast-old-timers
    shows: Nor does the timer of a finished revocation, or of a member that had the same id, remove a member of a consumer group.
    topics: {orders: {partitions: 5}, refunds: {partitions: 3}}
    group_configs: {a: *brief, b: *brief, c: *brief, d: *brief}
    steps:
      - *find
      - *loaded
      - {storm: consumer-timers, with: {groups: *four}}
  # What follows is what `brokerlab explore --print --stage churning-groups` drew.
  - name: walk-classic-groups
    shows: "Members of a few classic groups join, sync, commit and leave, while others wait for them."
    alone: true
    settings:
      offset.metadata.max.bytes: 20
      group.initial.rebalance.delay.ms: 0
      group.min.session.timeout.ms: 50
      group.consumer.assignment.interval.ms: 0
      group.consumer.session.timeout.ms: 900000
      group.consumer.max.session.timeout.ms: 900000
    topics:
      a: {partitions: 12, name: log}
      c: {partitions: 3, log: {0: [b1]}, configs: {retention.bytes: "7000000"}, name: log-1}
      b: {seeded: false, name: log1}
    batches: {b1: {records: 3, timestamp: 1700000000700, timestamp_deltas: [0, 100, 50]}}
    steps:
      - {send: FindCoordinator v3, body: {Key: $group.a}, retry_on: [14, 15, 16]}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
        retry_on: [14, 15, 16]
      - send: JoinGroup v9
        body:
          GroupId: $group.c
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: sticky, Metadata: "0000 00000001 0003 6c6f67 00000002 7731"}
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7732"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000002 7733"}
          GroupInstanceId: host-c
        retry_on: [14, 15, 16]
        header: {ClientId: client-1}
        rules:
          - field: GenerationId
            is: bound
            kind: series_1_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member1: MemberId, generation1: GenerationId}
      - send: JoinGroup v6
        body:
          GroupId: $group.c
          MemberId: $bound.member1
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000002 7735"}
            - {Name: sticky, Metadata: "0000 00000001 0003 6c6f67 00000002 7736"}
          GroupInstanceId: host-c
        header: {ClientId: client-1}
        rules:
          - field: GenerationId
            is: bound
            kind: series_1_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation2: GenerationId}
      - send: LeaveGroup v5
        on: second
        body: {GroupId: $group.c, Members: [{MemberId: $bound.member1, GroupInstanceId: host-c}]}
      - send: LeaveGroup v5
        on: second
        body: {GroupId: $group.c, Members: [{MemberId: $bound.member1, GroupInstanceId: host-c}]}
      - send: OffsetCommit v10
        on: second
        body:
          GroupId: $group.c
          Topics:
            - TopicId: $id.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 0
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-0..............
            - TopicId: $id.c
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: note-0}]
      - send: JoinGroup v9
        body:
          GroupId: $group.b
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7737"}
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7738"}
        header: {ClientId: client-2}
        bind: {member2: MemberId}
      - send: JoinGroup v9
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7737"}
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7738"}
        header: {ClientId: client-2}
        rules:
          - field: GenerationId
            is: bound
            kind: series_2_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation3: GenerationId}
      - send: Heartbeat v4
        on: third
        body: {GroupId: $group.b, MemberId: $bound.member2, GenerationId: $bound.generation3}
      - {send: Heartbeat v4, body: {GroupId: $group.b, MemberId: $bound.member2, GenerationId: $bound.generation3}}
      - send: SyncGroup v5
        body:
          GroupId: $group.c
          MemberId: $member.stranger
          GenerationId: $bound.generation2
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.c
          MemberId: $member.stranger
          GenerationId: $bound.generation2
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: OffsetCommit v3
        body:
          GroupId: $group.a
          RetentionTimeMs: 900000
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 5000000130, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
                - {PartitionIndex: 1, CommittedOffset: 132, CommittedLeaderEpoch: 3, CommittedMetadata: note-132}
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 99869
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-99869..........
                - PartitionIndex: 2
                  CommittedOffset: 99867
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-99867..........
      - send: JoinGroup v9
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: sticky, Metadata: "0000 00000001 0003 6c6f67 00000002 7739"}]
          GroupInstanceId: host-c
        header: {ClientId: intruder}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.c
          MemberId: $bound.member1
          GenerationId: $bound.generation1
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: JoinGroup v9
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773131"}
            - {Name: roundrobin, Metadata: "0000 00000001 0003 6c6f67 00000003 773132"}
            - {Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773133"}
        header: {ClientId: client-2}
        rules:
          - field: GenerationId
            is: bound
            kind: series_2_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation4: GenerationId}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DescribeGroups v5, body: {Groups: [$group.c, $group.b]}}
      - send: OffsetCommit v7
        on: second
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          GenerationIdOrMemberEpoch: $bound.generation4
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 99810, CommittedLeaderEpoch: -1, CommittedMetadata: null}
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 191, CommittedLeaderEpoch: -1, CommittedMetadata: note-191}
      - send: JoinGroup v9
        on: third
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773131"}
            - {Name: roundrobin, Metadata: "0000 00000001 0003 6c6f67 00000003 773132"}
            - {Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773133"}
        header: {ClientId: client-2}
        rules:
          - field: GenerationId
            is: bound
            kind: series_2_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 230
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-230............
                - {PartitionIndex: 1, CommittedOffset: 5000000232, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 0
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-0..............
      - send: JoinGroup v3
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773135"}
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member3: MemberId, generation5: GenerationId}
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773135"}
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - send: SyncGroup v5
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: [{MemberId: $bound.member2, Assignment: "001a00"}]
      - send: SyncGroup v3
        on: second
        body:
          GroupId: $group.c
          MemberId: $bound.member2
          GenerationId: $bound.generation2
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationIdOrMemberEpoch: $bound.generation4
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 99720, CommittedLeaderEpoch: 7, CommittedMetadata: note-99720}
      - send: SyncGroup v5
        body:
          GroupId: $group.c
          MemberId: $bound.member1
          GenerationId: $bound.generation2
          GroupInstanceId: host-c
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation5
          GroupInstanceId: host-a
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $member.stranger, Assignment: "001e01"}
            - {MemberId: $bound.member3, Assignment: "001e00"}
      - send: OffsetCommit v10
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationIdOrMemberEpoch: $bound.generation5
          Topics:
            - TopicId: $id.c
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 310, CommittedLeaderEpoch: 7, CommittedMetadata: note-310}
                - {PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 0, CommittedMetadata: note-0}
            - TopicId: $id.a
              Partitions:
                - {PartitionIndex: 11, CommittedOffset: 5000000311, CommittedLeaderEpoch: -1, CommittedMetadata: null}
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation5
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: [{MemberId: $bound.member3, Assignment: "002000"}]
      - send: SyncGroup v2
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation5
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $member.stranger, Assignment: "002101"}
            - {MemberId: $bound.member3, Assignment: "002100"}
      - send: JoinGroup v3
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773135"}
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation6: GenerationId}
      - send: Heartbeat v4
        on: third
        body: {GroupId: $group.a, MemberId: $bound.member3, GenerationId: $bound.generation6}
      - send: LeaveGroup v4
        body:
          GroupId: $group.b
          Members: [{MemberId: $bound.member2, GroupInstanceId: null}, {MemberId: "", GroupInstanceId: host-c}]
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DescribeGroups v6, body: {Groups: [$group.a, $group.b]}}
      - send: JoinGroup v3
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773136"}]
        header: {ClientId: intruder}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: -1
          ProtocolType: null
          ProtocolName: roundrobin
          Assignments: []
      - send: OffsetCommit v5
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationIdOrMemberEpoch: $bound.generation6
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 2
                  CommittedOffset: 99590
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-99590...........
                - {PartitionIndex: 0, CommittedOffset: 99588, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: ""}]
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 11, CommittedOffset: 5000000420, CommittedLeaderEpoch: 3, CommittedMetadata: null}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: other
          Assignments: [{MemberId: $member.stranger, Assignment: "002b00"}]
      - send: SyncGroup v3
        on: second
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: $bound.generation6
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: [{MemberId: $bound.member3, Assignment: "002c00"}]
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation6
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: [{MemberId: $bound.member3, Assignment: "002d00"}]
      - send: SyncGroup v3
        on: second
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v4
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation6
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $member.stranger, Assignment: "003101"}
            - {MemberId: $bound.member3, Assignment: "003100"}
      - {send: Heartbeat v0, body: {GroupId: $group.a, MemberId: $member.stranger, GenerationId: $bound.generation6}}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationId: $bound.generation3
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: $bound.generation6
          GroupInstanceId: host-a
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: [{MemberId: $bound.member3, Assignment: "003400"}]
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation5
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $member.stranger, Assignment: "003501"}
            - {MemberId: $bound.member3, Assignment: "003500"}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: SyncGroup v3
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: "$bound.generation6+1"
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: []
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationIdOrMemberEpoch: $bound.generation6
          GroupInstanceId: host-c
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 0
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-0..............
      - send: SyncGroup v0
        on: third
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation6
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: [{MemberId: $bound.member3, Assignment: "003a00"}]
      - send: LeaveGroup v5
        body:
          GroupId: $group.c
          Members:
            - {MemberId: $bound.member1, GroupInstanceId: null}
            - {MemberId: $bound.member3, GroupInstanceId: null}
      - send: JoinGroup v3
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773137"}
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation7: GenerationId}
      - send: JoinGroup v9
        on: join8
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773138"}]
          GroupInstanceId: host-b
        header: {ClientId: client-4}
        as: join8
      - send: Heartbeat v4
        body: {GroupId: $group.a, MemberId: $member.stranger, GenerationId: 1, GroupInstanceId: host-b}
        until: {ErrorCode: 82}
      - send: SyncGroup v2
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773230"}]
        header: {ClientId: client-5}
        bind: {member4: MemberId}
      - send: JoinGroup v9
        on: join9
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773230"}]
        header: {ClientId: client-5}
        as: join9
      - send: Heartbeat v4
        body: {GroupId: $group.a, MemberId: $bound.member4, GenerationId: $bound.generation7}
        until: {ErrorCode: 27}
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation7
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments: [{MemberId: $bound.member3, Assignment: "004300"}]
      - send: SyncGroup v1
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          GenerationId: $bound.generation7
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $bound.member4, Assignment: "004501"}
            - {MemberId: $bound.member3, Assignment: "004500"}
      - send: JoinGroup v7
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773231"}]
        header: {ClientId: intruder}
      - send: SyncGroup v3
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation7
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $bound.member4, Assignment: "004701"}
            - {MemberId: $bound.member3, Assignment: "004700"}
      - {send: Heartbeat v2, body: {GroupId: $group.a, MemberId: $bound.member3, GenerationId: $bound.generation7}}
      - {disconnect: join9, note: "it gives up waiting, and tries again"}
      - send: JoinGroup v7
        on: join10
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773230"}]
        header: {ClientId: client-5}
        as: join10
      - send: SyncGroup v5
        body:
          GroupId: $group.c
          MemberId: $bound.member3
          GenerationId: $bound.generation2
          GroupInstanceId: host-b
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation7
          ProtocolType: consumer
          ProtocolName: roundrobin
          Assignments:
            - {MemberId: $bound.member4, Assignment: "004d01"}
            - {MemberId: $bound.member3, Assignment: "004d00"}
      - send: JoinGroup v9
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773232"}]
        header: {ClientId: intruder}
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773137"}
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - await: join8
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member5: MemberId}
      - await: join10
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation8: GenerationId}
      - send: SyncGroup v5
        on: sync1
        body:
          GroupId: $group.a
          MemberId: $bound.member5
          GenerationId: $bound.generation8
          GroupInstanceId: host-b
          ProtocolType: consumer
          ProtocolName: range
          Assignments: [{MemberId: $bound.member5, Assignment: "005200"}]
        as: sync1
      - {await: sync1, listen_ms: 10}
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: $bound.generation8
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member4, Assignment: "005402"}
            - {MemberId: $bound.member5, Assignment: "005401"}
            - {MemberId: $bound.member3, Assignment: "005400"}
      - {await: sync1, listen_ms: 10}
      - send: SyncGroup v3
        on: sync2
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          GenerationId: $bound.generation8
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $member.stranger, Assignment: "005603"}
            - {MemberId: $bound.member4, Assignment: "005602"}
            - {MemberId: $bound.member5, Assignment: "005601"}
            - {MemberId: $bound.member3, Assignment: "005600"}
        as: sync2
      - {await: sync2, listen_ms: 10}
      - send: JoinGroup v8
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member5
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773138"}]
          GroupInstanceId: host-b
        header: {ClientId: client-4}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - send: SyncGroup v2
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - {await: sync1, listen_ms: 10}
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773137"}
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - {send: Heartbeat v4, body: {GroupId: $group.a, MemberId: $bound.member3, GenerationId: $bound.generation7}}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: -1
          ProtocolType: consumer
          ProtocolName: range
          Assignments: [{MemberId: $bound.member3, Assignment: "005d00"}]
      - send: Heartbeat v0
        on: second
        body: {GroupId: $group.a, MemberId: $bound.member3, GenerationId: $bound.generation8}
      - send: SyncGroup v1
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation8
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $member.stranger, Assignment: "005f03"}
            - {MemberId: $bound.member4, Assignment: "005f02"}
            - {MemberId: $bound.member5, Assignment: "005f01"}
            - {MemberId: $bound.member3, Assignment: "005f00"}
      - {await: sync1, listen_ms: 5000}
      - {await: sync2, listen_ms: 5000}
      - send: JoinGroup v1
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773233"}]
        header: {ClientId: intruder}
      - send: Heartbeat v4
        on: second
        body: {GroupId: $group.a, MemberId: $bound.member4, GenerationId: $bound.generation5}
      - send: SyncGroup v3
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation7
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member5, Assignment: "006401"}
            - {MemberId: $bound.member3, Assignment: "006400"}
      - send: SyncGroup v4
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.c
          MemberId: $member.stranger
          GenerationId: $bound.generation2
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: other
          Protocols: [{Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773234"}]
        header: {ClientId: intruder}
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member5
          GenerationId: $bound.generation8
          GroupInstanceId: host-b
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member4, Assignment: "006802"}
            - {MemberId: $bound.member5, Assignment: "006801"}
            - {MemberId: $bound.member3, Assignment: "006800"}
      - send: SyncGroup v2
        body:
          GroupId: $group.a
          MemberId: $bound.member5
          GenerationId: $bound.generation8
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member4, Assignment: "006901"}
            - {MemberId: $bound.member5, Assignment: "006900"}
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 5000001060, CommittedLeaderEpoch: -1, CommittedMetadata: ""}
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773238"}]
        header: {ClientId: client-6}
        bind: {member6: MemberId}
      - send: JoinGroup v9
        on: join12
        body:
          GroupId: $group.a
          MemberId: $bound.member6
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773238"}]
        header: {ClientId: client-6}
        as: join12
      - send: Heartbeat v4
        body: {GroupId: $group.a, MemberId: $bound.member6, GenerationId: $bound.generation8}
        until: {ErrorCode: 27}
      - send: OffsetCommit v9
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 98900, CommittedLeaderEpoch: 0, CommittedMetadata: note-98900}
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 98899
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-98899..........
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001102
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-5000001102
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation8
          ProtocolType: consumer
          ProtocolName: range
          Assignments: [{MemberId: $bound.member6, Assignment: "006f00"}]
      - send: SyncGroup v0
        on: second
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: JoinGroup v0
        on: join13
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773239"}
        header: {ClientId: client-3}
        as: join13
      - send: JoinGroup v9
        on: join14
        body:
          GroupId: $group.a
          MemberId: $bound.member5
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773138"}]
          GroupInstanceId: host-b
        header: {ClientId: client-4}
        as: join14
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773230"}]
        header: {ClientId: client-5}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - await: join13
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - await: join14
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - await: join12
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation9: GenerationId}
      - {send: Heartbeat v4, body: {GroupId: $group.a, MemberId: $bound.member3, GenerationId: $bound.generation9}}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member6
          GenerationId: $bound.generation9
          GroupInstanceId: host-b
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "007803"}
            - {MemberId: $bound.member4, Assignment: "007802"}
            - {MemberId: $bound.member5, Assignment: "007801"}
            - {MemberId: $bound.member3, Assignment: "007800"}
      - send: SyncGroup v4
        on: sync3
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "007902"}
            - {MemberId: $bound.member4, Assignment: "007901"}
            - {MemberId: $bound.member5, Assignment: "007900"}
        as: sync3
      - {await: sync3, listen_ms: 10}
      - {send: Heartbeat v4, body: {GroupId: $group.a, MemberId: $bound.member4, GenerationId: $bound.generation9}}
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: $bound.member6
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773238"}]
        header: {ClientId: client-6}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.b
          MemberId: $bound.member2
          GenerationId: $bound.generation3
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: Heartbeat v4
        on: third
        body: {GroupId: $group.a, MemberId: $bound.member4, GenerationId: $bound.generation9}
      - {send: DescribeGroups v6, on: second, body: {Groups: [$group.a, $group.c]}}
      - send: JoinGroup v5
        on: join16
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773138"}]
          GroupInstanceId: host-b
        header: {ClientId: client-4}
        as: join16
      - {await: sync3, listen_ms: 5000}
      - send: Heartbeat v4
        body: {GroupId: $group.a, MemberId: $bound.member5, GenerationId: 1, GroupInstanceId: host-b}
        until: {ErrorCode: 82}
      - {await: join16, listen_ms: 10}
      - send: SyncGroup v5
        on: third
        body:
          GroupId: $group.b
          MemberId: $bound.member3
          GenerationId: $bound.generation4
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - send: SyncGroup v1
        body:
          GroupId: $group.a
          MemberId: $bound.member6
          GenerationId: $bound.generation6
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member4, Assignment: "008501"}
            - {MemberId: $bound.member3, Assignment: "008500"}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: JoinGroup v6
        on: join17
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000003 773134"}
            - {Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773239"}
        header: {ClientId: client-3}
        as: join17
      - send: SyncGroup v3
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "008802"}
            - {MemberId: $bound.member4, Assignment: "008801"}
            - {MemberId: $bound.member3, Assignment: "008800"}
      - send: SyncGroup v3
        on: third
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "008902"}
            - {MemberId: $bound.member4, Assignment: "008901"}
            - {MemberId: $bound.member3, Assignment: "008900"}
      - send: LeaveGroup v5
        on: second
        body:
          GroupId: $group.b
          Members:
            - {MemberId: $bound.member2, GroupInstanceId: null}
            - {MemberId: $member.stranger, GroupInstanceId: null}
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.c
          MemberId: $bound.member3
          GenerationId: $bound.generation2
          ProtocolType: consumer
          ProtocolName: range
          Assignments: []
      - {send: Heartbeat v4, body: {GroupId: $group.a, MemberId: $bound.member6, GenerationId: "$bound.generation9+1"}}
      - send: SyncGroup v4
        on: second
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $member.stranger, Assignment: "008d02"}
            - {MemberId: $bound.member4, Assignment: "008d01"}
            - {MemberId: $bound.member3, Assignment: "008d00"}
      - send: SyncGroup v2
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "008e02"}
            - {MemberId: $bound.member4, Assignment: "008e01"}
            - {MemberId: $bound.member3, Assignment: "008e00"}
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "008f02"}
            - {MemberId: $bound.member4, Assignment: "008f01"}
            - {MemberId: $bound.member3, Assignment: "008f00"}
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member6
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "009002"}
            - {MemberId: $bound.member4, Assignment: "009001"}
            - {MemberId: $bound.member3, Assignment: "009000"}
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationId: $bound.generation7
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "009102"}
            - {MemberId: $bound.member4, Assignment: "009101"}
            - {MemberId: $bound.member3, Assignment: "009100"}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: SyncGroup v5
        on: second
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation9
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $bound.member6, Assignment: "009301"}
            - {MemberId: $bound.member4, Assignment: "009300"}
      - send: JoinGroup v9
        on: join18
        body:
          GroupId: $group.a
          MemberId: $bound.member6
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773238"}]
        header: {ClientId: client-6}
        as: join18
      - send: JoinGroup v9
        body:
          GroupId: $group.a
          MemberId: $bound.member4
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols: [{Name: range, Metadata: "0000 00000001 0003 6c6f67 00000003 773330"}]
        header: {ClientId: client-5}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - await: join17
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
      - await: join16
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member7: MemberId}
      - await: join18
        listen_ms: 5000
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {generation10: GenerationId}
      - send: SyncGroup v5
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationId: $bound.generation10
          ProtocolType: consumer
          ProtocolName: range
          Assignments:
            - {MemberId: $member.stranger, Assignment: "009903"}
            - {MemberId: $bound.member6, Assignment: "009902"}
            - {MemberId: $bound.member4, Assignment: "009901"}
            - {MemberId: $bound.member7, Assignment: "009900"}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DescribeGroups v6, body: {Groups: [$group.a, $group.b, $group.c]}}
      - send: Heartbeat v4
        on: second
        body: {GroupId: $group.a, MemberId: $bound.member5, GenerationId: $bound.generation10, GroupInstanceId: host-b}
  - name: walk-consumer-groups
    shows: "Members of a few consumer groups come, go and change their topics, and hand partitions over."
    alone: true
    settings:
      offset.metadata.max.bytes: 20
      group.initial.rebalance.delay.ms: 0
      group.min.session.timeout.ms: 50
      group.consumer.assignment.interval.ms: 0
      group.consumer.session.timeout.ms: 900000
      group.consumer.max.session.timeout.ms: 900000
    rules:
      - api: ConsumerGroupHeartbeat
        field: HeartbeatIntervalMs
        when: {ErrorCode: 0, MemberEpoch: {not: {one_of: [-2, -1]}}}
        is: exact
        reason: "A group's config sets the interval, and otherwise the default does."
    topics:
      a: {partitions: 2, name: log}
      b: {partitions: 3, configs: {retention.bytes: "7000000"}, name: log1}
      c: {partitions: 2, log: {1: [b1, b2]}, name: log-1}
      z: {name: zero}
      d: {seeded: false, name: log11}
    group_configs: {b: {consumer.heartbeat.interval.ms: 7000}}
    batches: {b1: {records: 2, timestamp: 1700000000100}, b2: {records: 2, timestamp: 1700000000700}}
    steps:
      - {send: FindCoordinator v3, body: {Key: $group.a}, retry_on: [14, 15, 16]}
      - send: ConsumerGroupDescribe v0
        body: {GroupIds: [$group.a]}
        retry_on: [14, 15, 16]
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: chosen
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - {send: DeleteTopics v6, on: third, body: {Topics: [{Name: $topic.a}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000004"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000004"}
      - {send: DeleteTopics v4, on: third, body: {TopicNames: [$topic.c], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000008"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000008"}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: []
        retry_on: [14, 15, 16]
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
        bind: {epoch1: MemberEpoch}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: [{Name: $topic.b, PartitionIndexes: [1, 0]}]}
            - {GroupId: $group.c, Topics: null}
      - {send: OffsetFetch v5, on: third, body: {GroupId: $group.a, Topics: []}}
      - {send: DeleteGroups v3, body: {GroupsNames: [$group.b]}}
      - {send: ListGroups v5, on: third, body: {StatesFilter: [PreparingRebalance], TypesFilter: []}}
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          MemberId: $member.a
          GenerationIdOrMemberEpoch: $bound.epoch1
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 160, CommittedLeaderEpoch: 3, CommittedMetadata: note-160}
                - PartitionIndex: 2
                  CommittedOffset: 99839
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-99839..........
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, CommittedOffset: 99838, CommittedLeaderEpoch: -1, CommittedMetadata: ""}]
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: $bound.epoch1
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: [{TopicId: $id.b, Partitions: [0, 1, 2]}]
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.b, MemberId: $member.a, MemberEpoch: $bound.epoch1, TopicPartitions: []}
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: $bound.epoch1
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: [{TopicId: $id.b, Partitions: [0, 1, 2]}]
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - {send: OffsetFetch v4, body: {GroupId: $group.a, Topics: null}}
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          MemberId: $member.a
          GenerationIdOrMemberEpoch: $bound.epoch1
          Topics:
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 99790
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-99790...........
                - {PartitionIndex: 2, CommittedOffset: 0, CommittedLeaderEpoch: 0, CommittedMetadata: note-0}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.d
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          RackId: rack-1
          TopicPartitions: []
        header: {ClientId: client-2}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_2_epoch
        bind: {epoch2: MemberEpoch}
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.a, MemberId: $member.d, MemberEpoch: -1, InstanceId: null}
      - send: JoinGroup v5
        body:
          GroupId: $group.a
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7731"}
            - {Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7732"}
            - {Name: roundrobin, Metadata: "0000 00000001 0004 6c6f6731 00000002 7733"}
          GroupInstanceId: host-b
        header: {ClientId: client-3}
        rules:
          - field: GenerationId
            is: bound
            kind: series_3_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member1: MemberId, generation1: GenerationId}
      - {send: LeaveGroup v2, body: {GroupId: $group.a, MemberId: $bound.member1}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: ListGroups v5, body: {StatesFilter: [], TypesFilter: []}}
      - send: ConsumerGroupDescribe v1
        body: {GroupIds: [$group.a]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: chosen
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.a
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: []
        header: {ClientId: client-4}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch3: MemberEpoch}
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: $member.a
          MemberEpoch: $bound.epoch3
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          RackId: rack-3
          TopicPartitions: [{TopicId: $id.b, Partitions: [0, 1, 2]}]
        header: {ClientId: client-4}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v9
        on: third
        body:
          Groups:
            - GroupId: $group.a
              Topics: [{Name: $topic.b, PartitionIndexes: [3, 2]}]
              MemberId: $member.a
              MemberEpoch: "$bound.epoch3+1"
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: []
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: CreatePartitions v3
        on: second
        body:
          Topics: [{Name: $topic.b, Count: 5, Assignments: null}, {Name: $topic.c, Count: 1, Assignments: null}]
          TimeoutMs: 30000
          ValidateOnly: true
      - {send: OffsetFetch v9, on: third, body: {Groups: [{GroupId: $group.b, Topics: null}]}}
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.a, MemberId: $member.a, MemberEpoch: $bound.epoch3}
        header: {ClientId: client-4}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - {send: OffsetFetch v5, on: second, body: {GroupId: $group.a, Topics: null}}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: $bound.epoch1
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: [{TopicId: $id.b, Partitions: [0, 1, 2]}]
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.a, MemberEpoch: $bound.epoch3, TopicPartitions: []}
        header: {ClientId: client-4}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.c, $topic.d], TimeoutMs: 30000}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        on: third
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.c, Topics: null}
            - {GroupId: $group.b, Topics: null, MemberId: $member.a, MemberEpoch: $bound.epoch1}
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.b, MemberId: $member.a, MemberEpoch: $bound.epoch1}
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.a, MemberId: $member.a, MemberEpoch: -1, InstanceId: null}
      - send: CreateTopics v4
        body:
          Topics:
            - {Name: $topic.b, NumPartitions: 3, ReplicationFactor: 1}
            - Name: $topic.c
              NumPartitions: 12
              ReplicationFactor: 1
              Configs: [{Name: message.timestamp.type, Value: CreateTime}]
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
                - {PartitionIndex: 6, Timestamp: -1}
                - {PartitionIndex: 7, Timestamp: -1}
                - {PartitionIndex: 8, Timestamp: -1}
                - {PartitionIndex: 9, Timestamp: -1}
                - {PartitionIndex: 10, Timestamp: -1}
                - {PartitionIndex: 11, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.c}], AllowAutoTopicCreation: false}
        bind: {id1: "Topics[0].TopicId"}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000047"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000047"}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: $bound.epoch1
          SubscribedTopicNames: [$topic.b]
          TopicPartitions: [{TopicId: $id.b, Partitions: [0, 1, 2]}]
        header: {ClientId: client-1}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          MemberId: $member.a
          GenerationIdOrMemberEpoch: $bound.epoch1
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 99500, CommittedLeaderEpoch: -1, CommittedMetadata: note-99500}
                - {PartitionIndex: 1, CommittedOffset: 99499, CommittedLeaderEpoch: 7, CommittedMetadata: note-99499}
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 99498, CommittedLeaderEpoch: 0, CommittedMetadata: note-99498}
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000000503
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-5000000503......
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.b, MemberId: $member.a, MemberEpoch: -1, InstanceId: null}
      - {send: DeleteTopics v6, on: third, body: {Topics: [{Name: null, TopicId: $id.b}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000054"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000054"}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: OffsetFetch v3, on: third, body: {GroupId: $group.a, Topics: null}}
      - send: ConsumerGroupHeartbeat v1
        on: second
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: 0
          RackId: rack-refused
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          TopicPartitions: []
          SubscribedTopicRegex: "log("
      - send: OffsetCommit v8
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.c
              Partitions: [{PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: note-0}]
      - {send: DeleteTopics v3, body: {TopicNames: [$topic.b], TimeoutMs: 30000}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        on: third
        body: {Groups: [{GroupId: $group.a, Topics: [{Name: $topic.c, PartitionIndexes: [11]}]}]}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.b, $topic.c]
          InstanceId: host-a
          ServerAssignor: uniform
          TopicPartitions: []
        header: {ClientId: client-5}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
        bind: {epoch4: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          ServerAssignor: range
          TopicPartitions: []
        header: {ClientId: client-6}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch5: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.c, MemberEpoch: -1, InstanceId: null}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: $bound.epoch4
          TopicPartitions: [{TopicId: $bound.id1, Partitions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}]
        header: {ClientId: client-5}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: ConsumerGroupDescribe v0
        body: {GroupIds: [$group.b]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - {send: OffsetFetch v2, body: {GroupId: $group.a, Topics: null}}
      - send: OffsetFetch v9
        on: third
        body: {Groups: [{GroupId: $group.b, Topics: null, MemberId: $member.a, MemberEpoch: $bound.epoch4}]}
      - send: ConsumerGroupDescribe v1
        body: {GroupIds: [$group.a, $group.b]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.b
          MemberId: $member.a
          MemberEpoch: $bound.epoch4
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c, $topic.b]
          InstanceId: host-a
          ServerAssignor: uniform
        header: {ClientId: client-5}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_1_epoch
      - send: JoinGroup v3
        body:
          GroupId: $group.c
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: consumer
          Protocols:
            - {Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7734"}
            - {Name: range, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7735"}
            - {Name: roundrobin, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7736"}
        header: {ClientId: client-7}
        rules:
          - field: GenerationId
            is: bound
            kind: series_5_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member2: MemberId, generation2: GenerationId}
      - {send: LeaveGroup v2, body: {GroupId: $group.c, MemberId: $bound.member2}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: ListGroups v2, body: {}}
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.b, MemberId: $member.a, MemberEpoch: -1, InstanceId: host-a}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.a
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          RackId: rack-1
          TopicPartitions: []
        header: {ClientId: client-8}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch6: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.a
          MemberEpoch: $bound.epoch6
          TopicPartitions: [{TopicId: $bound.id1, Partitions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}]
        header: {ClientId: client-8}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v9
        on: second
        body: {Groups: [{GroupId: $group.b, Topics: null, MemberId: $member.b, MemberEpoch: 1}]}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.a
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          TopicPartitions: []
        header: {ClientId: client-8}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v9
        body:
          Groups:
            - GroupId: $group.a
              Topics: [{Name: $topic.c, PartitionIndexes: [12, 11, 1]}]
              MemberId: $member.a
              MemberEpoch: $bound.epoch6
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.a, MemberEpoch: $bound.epoch6, SubscribedTopicNames: [$topic.c]}
        header: {ClientId: client-8}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: $member.a
          MemberEpoch: $bound.epoch6
          SubscribedTopicNames: [$topic.c]
          TopicPartitions: []
        header: {ClientId: client-8}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - {send: DeleteTopics v1, on: second, body: {TopicNames: [$topic.a], TimeoutMs: 30000}}
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.a, MemberEpoch: $bound.epoch6}
        header: {ClientId: client-8}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.a, MemberEpoch: -1, InstanceId: null}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          MemberId: $member.d
          GenerationIdOrMemberEpoch: 1
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 12, CommittedOffset: 870, CommittedLeaderEpoch: -1, CommittedMetadata: null}
                - PartitionIndex: 1
                  CommittedOffset: 5000000871
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-5000000871
                - {PartitionIndex: 0, CommittedOffset: 5000000872, CommittedLeaderEpoch: -1, CommittedMetadata: null}
      - {send: DeleteGroups v2, body: {GroupsNames: [$group.b]}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.b, Topics: null}
            - GroupId: $group.a
              Topics: [{Name: $topic.c, PartitionIndexes: [1, 0]}]
              MemberId: $member.a
              MemberEpoch: 1
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 0
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-0..............
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          InstanceId: host-c
          TopicPartitions: []
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch7: MemberEpoch}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          MemberId: $member.c
          GenerationIdOrMemberEpoch: "$bound.epoch7+1"
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 930, CommittedLeaderEpoch: 0, CommittedMetadata: note-930}
                - {PartitionIndex: 11, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: note-0}
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 0, CommittedMetadata: ""}]
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch7
          ServerAssignor: range
          TopicPartitions: [{TopicId: $bound.id1, Partitions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch8: MemberEpoch}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        on: third
        body: {Groups: [{GroupId: $group.a, Topics: null}, {GroupId: $group.b, Topics: null}]}
      - {send: ListGroups v0, on: third, body: {}}
      - send: OffsetFetch v3
        on: third
        body:
          GroupId: $group.a
          Topics: [{Name: $topic.c, PartitionIndexes: [11, 0]}, {Name: $topic.d, PartitionIndexes: [0]}]
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 11, CommittedOffset: 990, CommittedLeaderEpoch: 7, CommittedMetadata: null}
                - {PartitionIndex: 1, CommittedOffset: 99009, CommittedLeaderEpoch: 0, CommittedMetadata: note-99009}
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: null}]
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch8
          SubscribedTopicNames: [$topic.c, $topic.d]
          TopicPartitions: [{TopicId: $bound.id1, Partitions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch9: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        on: third
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch7
          RackId: rack-refused
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          TopicPartitions: []
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.a, MemberId: $member.c, MemberEpoch: $bound.epoch8, TopicPartitions: []}
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetCommit v9
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.c
              Partitions: [{PartitionIndex: 2, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}]
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: ""
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.a]
          TopicPartitions: []
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch10: MemberEpoch, member3: MemberId}
      - {send: DeleteGroups v2, body: {GroupsNames: [$group.a, $group.c, $group.b]}}
      - send: JoinGroup v7
        body:
          GroupId: $group.c
          MemberId: ""
          SessionTimeoutMs: 900000
          RebalanceTimeoutMs: 900000
          ProtocolType: connect
          Protocols: [{Name: sticky, Metadata: "0000 00000001 0005 6c6f672d31 00000002 7737"}]
          GroupInstanceId: host-b
        header: {ClientId: client-11}
        rules:
          - field: GenerationId
            is: bound
            kind: series_7_generation
            min: 1
            reason: "Each group counts its own generations, in steps that the broker chooses."
        bind: {member4: MemberId, generation3: GenerationId}
      - {send: LeaveGroup v2, body: {GroupId: $group.c, MemberId: $bound.member4}}
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.c, MemberEpoch: $bound.epoch8, TopicPartitions: []}
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch11: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          MemberEpoch: $bound.epoch10
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.a]
          TopicPartitions: []
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch9
          RackId: rack-1
          TopicPartitions: [{TopicId: $bound.id1, Partitions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          MemberEpoch: $bound.epoch10
          SubscribedTopicNames: [$topic.a]
          TopicPartitions: []
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          GenerationIdOrMemberEpoch: $bound.epoch10
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 98880, CommittedLeaderEpoch: 3, CommittedMetadata: note-98880}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          MemberEpoch: $bound.epoch10
          SubscribedTopicNames: []
          TopicPartitions: []
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch12: MemberEpoch}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 2
                  CommittedOffset: 5000001140
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000001140
                - {PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: ""}
                - PartitionIndex: 0
                  CommittedOffset: 5000001142
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000001142
      - send: OffsetCommit v10
        on: second
        body:
          GroupId: $group.a
          MemberId: $member.c
          GenerationIdOrMemberEpoch: $bound.epoch9
          Topics:
            - TopicId: $bound.id1
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}
                - {PartitionIndex: 1, CommittedOffset: 1151, CommittedLeaderEpoch: 7, CommittedMetadata: null}
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.c], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.c, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id2: "Topics[Name=$topic.c].TopicId"}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.c, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000120"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000120"}
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          MemberEpoch: $bound.epoch12
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: []
          TopicPartitions: []
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch13: MemberEpoch}
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch9
          TopicPartitions: [{TopicId: $bound.id1, Partitions: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: ConsumerGroupDescribe v1
        body: {GroupIds: [$group.b]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: chosen
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.c
          MemberEpoch: 0
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          InstanceId: host-c
          TopicPartitions: []
        header: {ClientId: client-12}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_8_epoch
        bind: {epoch14: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $bound.member3, MemberEpoch: $bound.epoch13, TopicPartitions: []}
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.c
          MemberEpoch: $bound.epoch14
          SubscribedTopicNames: [$topic.c]
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-12}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_8_epoch
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.c
          MemberEpoch: $bound.epoch14
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.c]
          InstanceId: host-c
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-12}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_8_epoch
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.a, MemberId: $member.c, MemberEpoch: $bound.epoch11, TopicPartitions: []}
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch15: MemberEpoch}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch15
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v10
        body: {Groups: [{GroupId: $group.a, Topics: [{TopicId: $bound.id2, PartitionIndexes: [0]}]}]}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.b
          MemberId: $member.c
          MemberEpoch: $bound.epoch14
          SubscribedTopicNames: [$topic.c]
          TopicPartitions: []
        header: {ClientId: client-12}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_8_epoch
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $bound.member3, MemberEpoch: $bound.epoch13, TopicPartitions: []}
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $member.c, MemberEpoch: $bound.epoch15}
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v9
        on: third
        body: {Groups: [{GroupId: $group.b, Topics: null, MemberId: $member.c, MemberEpoch: "$bound.epoch14+1"}]}
      - send: ConsumerGroupDescribe v0
        body: {GroupIds: [$group.b]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_8_epoch
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch15
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.d, $topic.c]
          InstanceId: host-c
          ServerAssignor: range
          RackId: rack-2
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.c, Topics: [{Name: $topic.c, PartitionIndexes: [0, -1]}]}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch15
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch11
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v0
        body:
          GroupId: $group.a
          MemberId: $bound.member3
          MemberEpoch: $bound.epoch12
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: []
          TopicPartitions: []
        header: {ClientId: client-10}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.b, MemberId: $member.c, MemberEpoch: -2, InstanceId: host-c}
      - {send: OffsetFetch v4, body: {GroupId: $group.a, Topics: null}}
      - send: OffsetFetch v6
        on: second
        body:
          GroupId: $group.b
          Topics: [{Name: $topic.d, PartitionIndexes: [0]}, {Name: $topic.c, PartitionIndexes: [0]}]
      - send: ConsumerGroupHeartbeat v1
        body: {GroupId: $group.a, MemberId: $bound.member3, MemberEpoch: -1, InstanceId: null}
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch15
          RackId: rack-2
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
        bind: {epoch16: MemberEpoch}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: [{Name: $topic.c, PartitionIndexes: [0]}]}
            - {GroupId: $group.b, Topics: [{Name: $topic.c, PartitionIndexes: [0]}]}
      - send: ConsumerGroupDescribe v1
        body: {GroupIds: [$group.a, $group.c]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: ConsumerGroupDescribe v1
        body: {GroupIds: [$group.a]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - send: ConsumerGroupDescribe v1
        body: {GroupIds: [$group.b]}
        rules:
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_8_epoch
          - field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
            when: {GroupState: {not: {one_of: [Stable, Reconciling]}}}
            is: ignored
            reason: A group without members has no assignment to speak of.
      - {send: DescribeGroups v6, body: {Groups: [$group.c]}}
      - send: ConsumerGroupHeartbeat v0
        body: {GroupId: $group.a, MemberId: $member.c, MemberEpoch: $bound.epoch15, TopicPartitions: []}
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
      - send: ConsumerGroupHeartbeat v1
        body:
          GroupId: $group.a
          MemberId: $member.c
          MemberEpoch: $bound.epoch16
          RebalanceTimeoutMs: 900000
          SubscribedTopicNames: [$topic.d, $topic.c]
          InstanceId: host-c
          ServerAssignor: range
          TopicPartitions: [{TopicId: $bound.id2, Partitions: [0]}]
        header: {ClientId: client-9}
        rules:
          - field: MemberEpoch
            is: bound
            except: [-2, -1, 0]
            min: 1
            reason: "Each group counts its own epochs, in steps that the broker chooses."
            kind: series_4_epoch
  - name: walk-offsets
    shows: "A few groups commit, fetch and delete offsets, while their topics are deleted and made again."
    alone: true
    settings:
      offset.metadata.max.bytes: 20
      group.initial.rebalance.delay.ms: 0
      group.min.session.timeout.ms: 50
      group.consumer.assignment.interval.ms: 0
      group.consumer.session.timeout.ms: 900000
      group.consumer.max.session.timeout.ms: 900000
    topics:
      c: {partitions: 12}
      d: {partitions: 2, log: {0: [b1, b3, b4], 1: [b2]}}
      z: {}
      a: {seeded: false}
      b: {seeded: false}
    batches:
      b1: {records: 1}
      b2: {records: 5, timestamp: 1700000000500}
      b3: {records: 1, value_bytes: 200, timestamp: 1700000000100}
      b4: {records: 2, timestamp: 1700000000900}
    steps:
      - {send: FindCoordinator v3, body: {Key: $group.a}, retry_on: [14, 15, 16]}
      - {send: ListGroups v5, body: {StatesFilter: [], TypesFilter: []}, retry_on: [14, 15, 16]}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
        retry_on: [14, 15, 16]
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 99970, CommittedLeaderEpoch: 7, CommittedMetadata: note-99970}
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 2
                  CommittedOffset: 0
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-0..............
        retry_on: [14, 15, 16]
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 12, CommittedOffset: 99950, CommittedLeaderEpoch: 0, CommittedMetadata: null}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DescribeGroups v6, on: third, body: {Groups: [$group.a]}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: CreateTopics v2
        body:
          Topics:
            - {Name: $topic.b, NumPartitions: 3, ReplicationFactor: -1}
            - {Name: $topic.d, NumPartitions: 3, ReplicationFactor: 1, Configs: [{Name: segment.ms, Value: "7200000"}]}
          TimeoutMs: 30000
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: Metadata v12
        body: {Topics: [{Name: $topic.b}], AllowAutoTopicCreation: false}
        bind: {id1: "Topics[0].TopicId"}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000014"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000014"}
      - send: OffsetCommit v3
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 160
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-160............
                - PartitionIndex: 1
                  CommittedOffset: 5000000161
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-5000000161
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 11
                  CommittedOffset: 5000000162
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-5000000162
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 99830, CommittedLeaderEpoch: 3, CommittedMetadata: note-99830}
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 11
                  CommittedOffset: 0
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-0..............
                - {PartitionIndex: 0, CommittedOffset: 99828, CommittedLeaderEpoch: 0, CommittedMetadata: note-99828}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: -1, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: note-0}
                - {PartitionIndex: 2, CommittedOffset: 193, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 99809, CommittedLeaderEpoch: 7, CommittedMetadata: null}
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 12, CommittedOffset: 99808, CommittedLeaderEpoch: 0, CommittedMetadata: note-99808}
      - {send: DeleteTopics v6, on: third, body: {Topics: [{Name: null, TopicId: $id.d}], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000022"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000022"}
      - send: OffsetCommit v9
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 5000000240, CommittedLeaderEpoch: -1, CommittedMetadata: null}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 5000000241, CommittedLeaderEpoch: 0, CommittedMetadata: null}
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}]
      - send: OffsetCommit v6
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 5000000250
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000000250
                - PartitionIndex: 0
                  CommittedOffset: 5000000251
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-5000000251
      - send: OffsetDelete v0
        body:
          GroupId: $group.a
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 2}, {PartitionIndex: 1}, {PartitionIndex: 0}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2}]}
      - send: OffsetDelete v0
        on: third
        body: {GroupId: $group.b, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0}, {PartitionIndex: -1}]}]}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DescribeGroups v4, body: {Groups: [$group.c]}}
      - {send: DescribeGroups v6, on: third, body: {Groups: [$group.a, $group.c, $group.b]}}
      - send: CreateTopics v2
        on: second
        body: {Topics: [{Name: $topic.b, NumPartitions: 2, ReplicationFactor: 1}], TimeoutMs: 30000}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationIdOrMemberEpoch: 1
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 5000000320, CommittedLeaderEpoch: 0, CommittedMetadata: ""}
            - Name: $topic.c
              Partitions: [{PartitionIndex: 0, CommittedOffset: 321, CommittedLeaderEpoch: 7, CommittedMetadata: null}]
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 5000000330
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-5000000330
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 331, CommittedLeaderEpoch: 7, CommittedMetadata: note-331}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetDelete v0
        body:
          GroupId: $group.c
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 1}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0}]}
      - send: OffsetDelete v0
        body: {GroupId: $group.a, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0}, {PartitionIndex: 3}]}]}
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}
                - {PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: ""}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, CommittedOffset: 372, CommittedLeaderEpoch: 3, CommittedMetadata: ""}]
      - send: OffsetDelete v0
        on: third
        body: {GroupId: $group.c, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 2}]}]}
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 390, CommittedLeaderEpoch: 7, CommittedMetadata: note-390}
                - {PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}
      - send: OffsetCommit v6
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 400, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
                - {PartitionIndex: 2, CommittedOffset: 99599, CommittedLeaderEpoch: 0, CommittedMetadata: ""}
      - send: OffsetCommit v7
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000000410
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-5000000410......
                - {PartitionIndex: 2, CommittedOffset: 99589, CommittedLeaderEpoch: 3, CommittedMetadata: null}
      - {send: DeleteGroups v3, on: third, body: {GroupsNames: [$group.a]}}
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: note-0}
                - {PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: ""}
      - {send: DescribeGroups v6, on: third, body: {Groups: [$group.a, $group.b]}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetDelete v0
        body:
          GroupId: $group.a
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 1}, {PartitionIndex: 0}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 1}, {PartitionIndex: -1}]}
      - send: CreateTopics v7
        body:
          Topics:
            - Name: $topic.a
              NumPartitions: 12
              ReplicationFactor: -1
              Configs: [{Name: cleanup.policy, Value: delete}]
          TimeoutMs: 30000
        bind: {id2: "Topics[Name=$topic.a].TopicId"}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
                - {PartitionIndex: 3, Timestamp: -1}
                - {PartitionIndex: 4, Timestamp: -1}
                - {PartitionIndex: 5, Timestamp: -1}
                - {PartitionIndex: 6, Timestamp: -1}
                - {PartitionIndex: 7, Timestamp: -1}
                - {PartitionIndex: 8, Timestamp: -1}
                - {PartitionIndex: 9, Timestamp: -1}
                - {PartitionIndex: 10, Timestamp: -1}
                - {PartitionIndex: 11, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000049"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000049"}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: -1, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: null}
                - {PartitionIndex: 0, CommittedOffset: 99488, CommittedLeaderEpoch: 3, CommittedMetadata: ""}
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 99489, CommittedLeaderEpoch: 3, CommittedMetadata: note-99489}
                - {PartitionIndex: 11, CommittedOffset: 513, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: null}
                - {PartitionIndex: 0, CommittedOffset: 521, CommittedLeaderEpoch: 0, CommittedMetadata: note-521}
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 522
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-522.............
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DeleteGroups v3, body: {GroupsNames: [$group.a]}}
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.a], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.a, NumPartitions: 3, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id3: "Topics[Name=$topic.a].TopicId"}
      - send: ListOffsets v7
        body:
          ReplicaId: -1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, Timestamp: -1}
                - {PartitionIndex: 1, Timestamp: -1}
                - {PartitionIndex: 2, Timestamp: -1}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000060"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000060"}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - PartitionIndex: -1
                  CommittedOffset: 5000000620
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-5000000620
                - {PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 0, CommittedMetadata: ""}
      - send: OffsetCommit v9
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 99370
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-99370...........
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 5000000631
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000000631
                - PartitionIndex: 0
                  CommittedOffset: 5000000633
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000000633
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 632, CommittedLeaderEpoch: 3, CommittedMetadata: note-632}
      - send: OffsetCommit v4
        on: third
        body:
          GroupId: $group.a
          MemberId: $member.stranger
          GenerationIdOrMemberEpoch: 1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 99360, CommittedLeaderEpoch: 3, CommittedMetadata: null}
                - {PartitionIndex: 2, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: null}
                - {PartitionIndex: 3, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: DescribeGroups v6, body: {Groups: [$group.a]}}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 5000000670, CommittedLeaderEpoch: 7, CommittedMetadata: null}
      - {send: ListGroups v1, on: second, body: {}}
      - send: OffsetCommit v9
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 99310, CommittedLeaderEpoch: 3, CommittedMetadata: note-99310}
                - PartitionIndex: 0
                  CommittedOffset: 99309
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-99309...........
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 692, CommittedLeaderEpoch: 3, CommittedMetadata: note-692}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 11
                  CommittedOffset: 0
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-0...............
            - Name: $topic.b
              Partitions: [{PartitionIndex: 1, CommittedOffset: 99299, CommittedLeaderEpoch: 3, CommittedMetadata: ""}]
      - send: OffsetCommit v8
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 3, CommittedOffset: 5000000710, CommittedLeaderEpoch: -1, CommittedMetadata: null}
      - {send: DescribeGroups v6, on: third, body: {Groups: [$group.a]}}
      - send: OffsetDelete v0
        body:
          GroupId: $group.a
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 1}, {PartitionIndex: 2}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 1}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 1}]}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 99240, CommittedLeaderEpoch: 3, CommittedMetadata: null}
                - {PartitionIndex: 1, CommittedOffset: 99239, CommittedLeaderEpoch: -1, CommittedMetadata: note-99239}
                - {PartitionIndex: 0, CommittedOffset: 762, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000000780
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-5000000780
            - Name: $topic.b
              Partitions: [{PartitionIndex: 2, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}]
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 5000000800, CommittedLeaderEpoch: 3, CommittedMetadata: ""}
                - {PartitionIndex: 1, CommittedOffset: 99199, CommittedLeaderEpoch: 3, CommittedMetadata: note-99199}
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 99198
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-99198..........
      - send: CreateTopics v7
        on: third
        body: {Topics: [{Name: $topic.c, NumPartitions: 2, ReplicationFactor: -1}], TimeoutMs: 30000}
      - send: OffsetDelete v0
        on: third
        body: {GroupId: $group.a, Topics: [{Name: $topic.a, Partitions: [{PartitionIndex: 0}]}]}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v6
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 99160, CommittedLeaderEpoch: -1, CommittedMetadata: null}
                - {PartitionIndex: 1, CommittedOffset: 99157, CommittedLeaderEpoch: 0, CommittedMetadata: ""}
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 841, CommittedLeaderEpoch: 7, CommittedMetadata: note-841}
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 99158, CommittedLeaderEpoch: 0, CommittedMetadata: note-99158}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: CreateTopics v7
        on: second
        body:
          Topics:
            - {Name: $topic.d, NumPartitions: -1, ReplicationFactor: -1}
            - {Name: $topic.c, NumPartitions: 12, ReplicationFactor: -1, Configs: [{Name: retention.ms, Value: "-1"}]}
          TimeoutMs: 30000
        bind: {id4: "Topics[Name=$topic.d].TopicId"}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.d, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000089"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000089"}
      - {send: DeleteGroups v3, body: {GroupsNames: [$group.a, $group.a, $group.a]}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v10
        body:
          GroupId: $group.b
          Topics:
            - TopicId: $bound.id1
              Partitions: [{PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: 0, CommittedMetadata: note-0}]
            - TopicId: $bound.id4
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 99069, CommittedLeaderEpoch: 0, CommittedMetadata: null}
            - TopicId: $id.c
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 932
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-932............
      - send: CreateTopics v6
        on: second
        body:
          Topics:
            - Name: $topic.d
              NumPartitions: 12
              ReplicationFactor: -1
              Configs: [{Name: segment.ms, Value: "3600000"}]
            - {Name: $topic.a, NumPartitions: 3, ReplicationFactor: 1}
          TimeoutMs: 30000
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetDelete v0
        body:
          GroupId: $group.a
          Topics:
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2}]}
      - {send: DeleteGroups v1, body: {GroupsNames: [$group.b]}}
      - {send: ListGroups v5, on: third, body: {StatesFilter: [Stable, Dead], TypesFilter: []}}
      - {send: ListGroups v5, body: {StatesFilter: [], TypesFilter: []}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 5000001020, CommittedLeaderEpoch: 7, CommittedMetadata: null}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: null}]
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 1030, CommittedLeaderEpoch: 0, CommittedMetadata: note-1030}
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001031
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-5000001031
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 98968
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-98968..........
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: null}]
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 1041, CommittedLeaderEpoch: -1, CommittedMetadata: note-1041}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98950, CommittedLeaderEpoch: 0, CommittedMetadata: note-98950}
            - Name: $topic.d
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001051
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000001051
      - {send: DescribeGroups v2, body: {Groups: [$group.a, $group.b, $group.c]}}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v6
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 0
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-0...............
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 5000001081
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-5000001081
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 98918, CommittedLeaderEpoch: -1, CommittedMetadata: note-98918}
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 1090, CommittedLeaderEpoch: 3, CommittedMetadata: note-1090}
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 98909, CommittedLeaderEpoch: 3, CommittedMetadata: note-98909}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        on: second
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98890, CommittedLeaderEpoch: -1, CommittedMetadata: note-98890}
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: note-0}]
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 98888, CommittedLeaderEpoch: 3, CommittedMetadata: null}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 2
                  CommittedOffset: 1120
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-1120...........
                - PartitionIndex: 1
                  CommittedOffset: 98878
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-98878..........
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 1121
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-1121...........
      - send: OffsetDelete v0
        on: second
        body:
          GroupId: $group.b
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 2}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 0}]}
      - send: OffsetDelete v0
        on: third
        body:
          GroupId: $group.b
          Topics:
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2}]}
      - send: OffsetCommit v3
        on: second
        body:
          GroupId: $group.a
          RetentionTimeMs: 900000
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 5000001150, CommittedLeaderEpoch: 3, CommittedMetadata: null}
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98849, CommittedLeaderEpoch: 7, CommittedMetadata: note-98849}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 3, CommittedOffset: 1160, CommittedLeaderEpoch: -1, CommittedMetadata: ""}]
            - Name: $topic.b
              Partitions:
                - PartitionIndex: -1
                  CommittedOffset: 1161
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-1161............
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v7
        on: second
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 1, CommittedOffset: 98800, CommittedLeaderEpoch: -1, CommittedMetadata: ""}]
      - {send: DeleteTopics v5, body: {TopicNames: [$topic.b], TimeoutMs: 30000}}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 3}
      - send: CreateTopics v7
        body: {Topics: [{Name: $topic.b, NumPartitions: 1, ReplicationFactor: 1}], TimeoutMs: 30000}
        bind: {id5: "Topics[Name=$topic.b].TopicId"}
      - send: ListOffsets v7
        body: {ReplicaId: -1, Topics: [{Name: $topic.b, Partitions: [{PartitionIndex: 0, Timestamp: -1}]}]}
        until: {Topics.Partitions.ErrorCode: 0}
      - send: IncrementalAlterConfigs v1
        body:
          Resources:
            - ResourceType: 2
              ResourceName: $topic.z
              Configs: [{Name: retention.bytes, ConfigOperation: 0, Value: "1000000125"}]
        note: "once this shows, Kafka obeys the changes before it"
      - send: DescribeConfigs v4
        body: {Resources: [{ResourceType: 2, ResourceName: $topic.z, ConfigurationKeys: [retention.bytes]}]}
        until: {Results.Configs.ConfigSource: 1, Results.Configs.Value: "1000000125"}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: null}]
            - Name: $topic.c
              Partitions: [{PartitionIndex: 1, CommittedOffset: 0, CommittedLeaderEpoch: 7, CommittedMetadata: null}]
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.c
          Topics:
            - Name: $topic.b
              Partitions:
                - PartitionIndex: 1
                  CommittedOffset: 98700
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-98700...........
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 1301, CommittedLeaderEpoch: -1, CommittedMetadata: note-1301}
            - Name: $topic.c
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: note-0}]
      - send: OffsetCommit v8
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: ""}]
            - Name: $topic.a
              Partitions: [{PartitionIndex: 0, CommittedOffset: 98689, CommittedLeaderEpoch: 7, CommittedMetadata: ""}]
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v6
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: note-0}]
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 5000001331, CommittedLeaderEpoch: 0, CommittedMetadata: null}
            - Name: $topic.d
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001332
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-5000001332
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 2
                  CommittedOffset: 0
                  CommittedLeaderEpoch: -1
                  CommittedMetadata: note-0...............
                - PartitionIndex: 11
                  CommittedOffset: 98659
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-98659..........
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98650, CommittedLeaderEpoch: 7, CommittedMetadata: note-98650}
            - Name: $topic.a
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001351
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-5000001351......
                - {PartitionIndex: 2, CommittedOffset: 5000001352, CommittedLeaderEpoch: 7, CommittedMetadata: ""}
      - send: OffsetDelete v0
        on: second
        body:
          GroupId: $group.a
          Topics:
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.d, Partitions: [{PartitionIndex: 1}]}
            - {Name: $topic.c, Partitions: [{PartitionIndex: 2}]}
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          MemberId: $member.stranger
          GenerationIdOrMemberEpoch: 1
          Topics:
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: note-0}
                - PartitionIndex: 0
                  CommittedOffset: 1372
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-1372...........
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 12
                  CommittedOffset: 1371
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-1371............
      - {send: ListGroups v5, body: {StatesFilter: [Empty], TypesFilter: []}}
      - send: OffsetCommit v9
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.c
              Partitions:
                - {PartitionIndex: 1, CommittedOffset: 98610, CommittedLeaderEpoch: 0, CommittedMetadata: null}
                - {PartitionIndex: 0, CommittedOffset: 1391, CommittedLeaderEpoch: 0, CommittedMetadata: note-1391}
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98608, CommittedLeaderEpoch: 7, CommittedMetadata: note-98608}
      - send: OffsetCommit v5
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: -1, CommittedMetadata: ""}]
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98599, CommittedLeaderEpoch: 0, CommittedMetadata: note-98599}
            - Name: $topic.a
              Partitions:
                - {PartitionIndex: 2, CommittedOffset: 98598, CommittedLeaderEpoch: -1, CommittedMetadata: note-98598}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v6
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001420
                  CommittedLeaderEpoch: 7
                  CommittedMetadata: note-5000001420
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 3, CommittedMetadata: null}]
      - send: OffsetCommit v6
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.d
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 1430
                  CommittedLeaderEpoch: 0
                  CommittedMetadata: note-1430...........
      - send: OffsetCommit v9
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98560, CommittedLeaderEpoch: 0, CommittedMetadata: note-98560}
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98559, CommittedLeaderEpoch: 3, CommittedMetadata: note-98559}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v4
        body:
          GroupId: $group.a
          Topics:
            - Name: $topic.d
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98540, CommittedLeaderEpoch: -1, CommittedMetadata: note-98540}
            - Name: $topic.b
              Partitions: [{PartitionIndex: 0, CommittedOffset: 0, CommittedLeaderEpoch: 0, CommittedMetadata: ""}]
      - send: OffsetDelete v0
        on: third
        body:
          GroupId: $group.b
          Topics:
            - {Name: $topic.d, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.b, Partitions: [{PartitionIndex: 0}]}
            - {Name: $topic.a, Partitions: [{PartitionIndex: 0}]}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - send: OffsetCommit v9
        on: third
        body:
          GroupId: $group.b
          Topics:
            - Name: $topic.a
              Partitions: [{PartitionIndex: 1, CommittedOffset: 98510, CommittedLeaderEpoch: 0, CommittedMetadata: ""}]
            - Name: $topic.c
              Partitions:
                - PartitionIndex: 0
                  CommittedOffset: 5000001491
                  CommittedLeaderEpoch: 3
                  CommittedMetadata: note-5000001491
            - Name: $topic.b
              Partitions:
                - {PartitionIndex: 0, CommittedOffset: 98508, CommittedLeaderEpoch: 3, CommittedMetadata: note-98508}
      - send: OffsetFetch v9
        body:
          Groups:
            - {GroupId: $group.a, Topics: null}
            - {GroupId: $group.b, Topics: null}
            - {GroupId: $group.c, Topics: null}
          RequireStable: true
      - {send: ListGroups v5, body: {StatesFilter: [], TypesFilter: [CLASSIC, CLASSIC]}}
