add_dependencies(tester_tests brokerlab brokerlab-broker)
