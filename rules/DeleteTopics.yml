- field: Responses
  key: [Name, TopicId]
  reason: A client finds each result by the topic's name or id, so any order will do.
- field: Responses.Name
  null_is_empty: true
  reason: An unknown id has no name, and a client that asked by id finds the result by id.
