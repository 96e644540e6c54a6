# Each list of mistakes is one test.
file(GLOB lists CONFIGURE_DEPENDS lists/*.py)
foreach(list IN LISTS lists ITEMS "${CMAKE_CURRENT_SOURCE_DIR}/diagnosed.py")
  cmake_path(GET list STEM name)
  add_test(NAME Mistakes.${name} COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/run.py" "${list}")
  set_tests_properties(Mistakes.${name} PROPERTIES ENVIRONMENT "BROKERLAB_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                       TIMEOUT 900)
endforeach()
