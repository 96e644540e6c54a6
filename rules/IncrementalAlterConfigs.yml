- field: Responses
  key: [ResourceType, ResourceName]
  reason: A client finds each result by its resource, so any order will do.
