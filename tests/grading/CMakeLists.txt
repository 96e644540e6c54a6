# These tests use the programs as a teacher or a CI job does. Each class of each *_test.py is one test.
if(NOT DEFINED suite)
  set(suite Grading)
endif()
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM module)
  file(STRINGS "${script}" declarations REGEX "^class [A-Za-z]+\\(")
  foreach(declaration IN LISTS declarations)
    string(REGEX REPLACE "^class ([A-Za-z]+).*" "\\1" class "${declaration}")
    add_test(NAME ${suite}.${class} COMMAND "${Python3_EXECUTABLE}" -B -m unittest --verbose ${module}.${class}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${suite}.${class} PROPERTIES ENVIRONMENT "BROKERLAB_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                         SKIP_REGULAR_EXPRESSION "OK \\(skipped=" TIMEOUT 600)
  endforeach()
endforeach()
