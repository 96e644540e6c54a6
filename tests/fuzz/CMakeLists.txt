# Only the `fuzz` preset can build this. scripts/fuzz runs it.
add_executable(fuzz EXCLUDE_FROM_ALL fuzzer/main.cpp targets.cpp ../support/test_broker.cpp)
target_link_libraries(fuzz PRIVATE broker tester)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
