- field: Groups.Members.ClientHost
  is: ignored
  reason: A member's address is shown to people, in any form. Kafka's is "/127.0.0.1".
