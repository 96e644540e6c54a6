ladder: lists-produce
rules:
  - api: ApiVersions
    field: ApiKeys
    is: contains
    key: [ApiKey]
    only: [0, 18]
    reason: ApiVersions and Produce must be listed. Other APIs may be.
cases:
  - name: lists-produce
    shows: ApiVersions lists Produce with a range that includes version 11.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
