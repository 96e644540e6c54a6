ladder: lists-fetch
rules:
  - api: ApiVersions
    field: ApiKeys
    is: contains
    key: [ApiKey]
    only: [1, 18]
    reason: ApiVersions and Fetch must be listed. Other APIs may be.
cases:
  - name: lists-fetch
    shows: ApiVersions lists Fetch with a range that includes version 16.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
