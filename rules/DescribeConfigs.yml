- field: Results
  key: [ResourceType, ResourceName]
  reason: A client finds each result by its resource, so any order will do.
- field: Results.Configs.Synonyms
  is: ordered
  reason: Synonyms come strongest first.
- field: Results.Configs.Documentation
  is: ignored
  reason: The text is for people, and a broker may leave it out.
