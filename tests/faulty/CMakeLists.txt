file(GLOB proxy_sources CONFIGURE_DEPENDS proxy/*.cpp)
add_executable(faulty-broker ${proxy_sources} fault.cpp)
target_link_libraries(faulty-broker PRIVATE tester broker)
target_compile_options(faulty-broker PRIVATE -O0)
# It is small and seldom changes, so it is one unit in every build.
set_target_properties(faulty-broker PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(faulty-broker brokerlab-broker)
add_dependencies(faulty_tests faulty-broker brokerlab)
