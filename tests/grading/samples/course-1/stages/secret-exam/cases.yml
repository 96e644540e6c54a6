cases:
  - name: riddle-two
    shows: The second riddle.
    steps:
      - send: ApiVersions v4
        header: {ClientId: riddle}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
  - name: riddle-three
    shows: The third riddle.
    steps:
      - send: ApiVersions v4
        header: {ClientId: riddle-hard}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
