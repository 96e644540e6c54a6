set(recordings ../faulty/sweep/recordings.cpp)
target_sources(fuzz_tests PRIVATE ${recordings})

# Only the `fuzz` preset can build this, and scripts/fuzz runs it.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz fuzzer/main.cpp targets.cpp recovery_target.cpp request_target.cpp verdict_target.cpp
                 ${recordings})
  target_link_libraries(fuzz PRIVATE test_support)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  brokerlab_compile_quickly(fuzz)

  # Tests are not optimised, and the linker would give the product their slow copies of every template that both use.
  set_target_properties(test_support PROPERTIES INTERFACE_COMPILE_OPTIONS "")
  target_compile_options(test_support PRIVATE -O2)

  set(tester_parts tester_core tester_rest tester_storm tester_walks)
  foreach(part IN ITEMS protocol protocol_reflect broker broker_rest ${tester_parts} test_support fuzz)
    target_compile_options(${part} PRIVATE -fno-sanitize-coverage=stack-depth,indirect-calls
                           "-fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/fuzzer/libraries.txt")
  endforeach()
  # Tracing a comparison costs a call, and helps only where one side is bytes of the input.
  foreach(part IN ITEMS ${tester_parts} test_support fuzz)
    target_compile_options(${part} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
  # clang 14 cannot assemble a coroutine together with UBSan's check of the types of function pointers.
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
    foreach(part IN ITEMS broker broker_rest tester_storm test_support)
      target_compile_options(${part} PRIVATE -fno-sanitize=function)
    endforeach()
  endif()
endif()
