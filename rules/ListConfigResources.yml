- field: ConfigResources
  key: [ResourceType, ResourceName]
  reason: The list is a set, so any order will do.
