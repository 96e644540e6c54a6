bind-port: 1
correlation-id: 2.5
