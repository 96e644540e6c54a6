set(recordings ../faulty/sweep/recordings.cpp)
target_sources(fuzz_tests PRIVATE ${recordings})

# Only the `fuzz` preset can build this, and scripts/fuzz runs it.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz fuzzer/main.cpp targets.cpp recovery_target.cpp request_target.cpp verdict_target.cpp
                 ${recordings})
  target_link_libraries(fuzz PRIVATE test_support)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  brokerlab_compile_quickly(fuzz)
endif()
