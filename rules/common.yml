# Rules for fields that many APIs have. docs/rules.md explains the keys.

- field: ["*.ErrorMessage", "*.AcknowledgeErrorMessage", "*.BatchIndexErrorMessage"]
  is: ignored
  reason: An error's text is for people. Clients act on its code.
- field: ["*.ThrottleTimeMs"]
  is: ignored
  reason: A broker may ask a client to slow down at any time.
- field: ["*.LeaderEpoch"]
  is: ignored
  reason: A leader epoch counts elections, and Kafka holds two at each start.
- field: ["*.TopicAuthorizedOperations", "*.ClusterAuthorizedOperations", "*.AuthorizedOperations"]
  is: ignored
  reason: The course has no access control.
- field: ["*.CurrentLeader", "*.NodeEndpoints"]
  is: ignored
  reason: These point a client to another broker, and there is only one.

- field: "*.TopicId"
  is: bound
  kind: topic_id
  except: ["00000000-0000-0000-0000-000000000000"]
  reason: A seeded topic has the id in the metadata log. The broker chooses the id of a topic that it creates.
- field: ["*.MemberId", "Leader"]
  is: bound
  kind: member_id
  except: ["", null]
  reason: Where the client brings no member id, the broker chooses one.
- field: "*.SessionId"
  is: bound
  kind: session_id
  except: [0]
  reason: The broker chooses a session's id. Zero means that there is no session.
- field: "*.ProducerId"
  is: bound
  kind: producer_id
  except: [-1]
  reason: The broker chooses a producer's id, and never gives one out twice.

- field: ["*.NodeId", "*.BrokerId", "*.ControllerId", "*.LeaderId", "*.ReplicaNodes", "*.IsrNodes"]
  stands_for: $broker.id
  reason: This is the broker's own node id.
- field: "*.Host"
  stands_for: $broker.host
  reason: This is the broker's own address.
- field: "*.Port"
  stands_for: $broker.port
  reason: This is the broker's own port.
