cases:
  - name: open-question
    shows: Everybody may read this.
    steps:
      - send: ApiVersions v4
        header: {ClientId: open}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
  - name: riddle-one
    shows: The first riddle.
    hidden: true
    steps:
      - send: ApiVersions v4
        header: {ClientId: riddle}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
