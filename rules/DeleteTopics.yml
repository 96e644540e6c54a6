- field: Responses
  key: [Name, TopicId]
  reason: A client finds each result by the topic's name or id, so any order will do.
