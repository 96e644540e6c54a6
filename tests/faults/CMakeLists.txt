add_dependencies(faults_tests brokerlab brokerlab-broker)
