ladder: lists-itself
cases:
  - name: lists-itself
    shows: A whole reply, of the right size, lists ApiVersions with a range that includes version 4.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
