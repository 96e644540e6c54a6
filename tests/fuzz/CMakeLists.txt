# Only the `fuzz` preset can build this, and scripts/fuzz runs it. It takes just the parts of the tester that read
# input, since the rest would double the time that it takes to build.
set(tester_folder "${PROJECT_SOURCE_DIR}/tester")
file(GLOB readers CONFIGURE_DEPENDS "${tester_folder}/inspect/*.cpp" "${tester_folder}/capture/*.cpp")
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  pkg_check_modules(pcap REQUIRED IMPORTED_TARGET libpcap)
  add_executable(fuzz fuzzer/main.cpp targets.cpp ../support/test_broker.cpp ${readers}
                 "${tester_folder}/files.cpp" "${tester_folder}/text.cpp" "${tester_folder}/terminal.cpp" "${tester_folder}/json.cpp")
  target_link_libraries(fuzz PRIVATE broker protocol_reflect PkgConfig::pcap)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  brokerlab_compile_quickly(fuzz)
endif()
