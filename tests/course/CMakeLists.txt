add_dependencies(course_tests brokerlab brokerlab-broker)
