- field: Groups.Members.ClientHost
  is: ignored
  reason: A member's address is shown to people, in any form. Kafka's is "/127.0.0.1".
- field: Groups.Members.MemberAssignment
  when: {MemberMetadata: ""}
  is: ignored
  reason: In the middle of a rebalance, a member's last assignment may already have been dropped.
