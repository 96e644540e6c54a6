add_dependencies(broker_tests brokerlab-broker)
