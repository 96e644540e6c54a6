- field: [Groups.GroupEpoch, Groups.AssignmentEpoch, Groups.Members.MemberEpoch]
  is: chosen
  min: 0
  varies: true
  reason: Epochs count rounds of assignment, and a broker may need more or fewer than Kafka.
- field: Groups.AssignorName
  is: ignored
  reason: Tools only print it.
- field: Groups.Members.ClientHost
  is: ignored
  reason: A member's address is shown to people, in any form. Kafka's is "/127.0.0.1".
- field: Groups.GroupState
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A client reads only the error of a group that was not found.
