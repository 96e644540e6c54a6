- field: MemberEpoch
  is: bound
  kind: consumer_epoch
  except: [-2, -1, 0]
  min: 1
  reason: A member only repeats its epoch. What counts is when it changes.
- field: HeartbeatIntervalMs
  is: chosen
  min: 1
  reason: The broker chooses how often it wants to hear from a member.
- field: Assignment
  when: {Assignment: null}
  is: ignored
  reason: Kafka leaves out an assignment that has not changed, but repeating it does no harm.
- field: HeartbeatIntervalMs
  when: {MemberEpoch: {one_of: [-2, -1]}}
  is: ignored
  reason: A member that has left sends no more heartbeats.
- field: [MemberId, MemberEpoch, HeartbeatIntervalMs]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: After an error a member reads nothing else.
