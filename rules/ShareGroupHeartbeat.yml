- field: MemberEpoch
  is: chosen
  min: 1
  except: [-1]
  varies: true
  reason: Epochs count rounds of assignment, and a broker may need more or fewer than Kafka.
- invariant: share_epoch_grows
  reason: A member's epoch never falls.
- field: HeartbeatIntervalMs
  when: {MemberEpoch: -1}
  is: ignored
  reason: A member that has left sends no more heartbeats.
- field: [MemberId, MemberEpoch, HeartbeatIntervalMs, Assignment]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads only the error of a heartbeat that failed.
