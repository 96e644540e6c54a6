- field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
  is: bound
  kind: consumer_epoch
  except: [-2, -1, 0]
  reason: These are the epochs that heartbeats show.
- field: Groups.Members.ClientHost
  is: ignored
  reason: A member's address is shown to people, in any form. Kafka's is "/127.0.0.1".
- field: Groups.Members.SubscribedTopicRegex
  null_is_empty: true
  reason: Both mean that there is no regex.
- field: [Groups.GroupState, Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.AssignorName]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads nothing else of a group that has an error.
