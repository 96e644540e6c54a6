ladder: answers-each-request
cases:
  - name: answers-each-request
    shows: One connection carries three requests of different sizes, each sent after the reply before it.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
      - send: ApiVersions v4
        body: {ClientSoftwareName: a-client-with-a-longer-name, ClientSoftwareVersion: "12.34.56"}
      - send: ApiVersions v4
        body: {ClientSoftwareName: tiny, ClientSoftwareVersion: "2"}
