# These tests use `run`, `send` and `schema` as a learner does.
foreach(subject IN ITEMS run relay send schema)
  add_test(NAME Playground.${subject} COMMAND "${Python3_EXECUTABLE}" -B -m unittest --verbose ${subject}_test
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(Playground.${subject} PROPERTIES ENVIRONMENT "BROKERLAB_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                       TIMEOUT 300)
endforeach()
