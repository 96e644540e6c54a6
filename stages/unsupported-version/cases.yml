ladder: refuses-version-6
shared:
  request: &request
    send: ApiVersions v4
    body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
    read_bytes: 10
cases:
  - name: refuses-version-6
    shows: A version newer than any that Kafka speaks gets error 35.
    steps:
      - {<<: *request, header: {RequestApiVersion: 6}}
  - name: reads-both-bytes
    shows: Version 1024 gets error 35, though either of its bytes alone would be a known version.
    steps:
      - {<<: *request, header: {RequestApiVersion: 1024}}
  - name: refuses-a-negative-version
    shows: The version is signed, and -1 gets error 35 as a newer one does.
    steps:
      - {<<: *request, header: {RequestApiVersion: -1}}
