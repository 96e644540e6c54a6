cmake_minimum_required(VERSION 3.25)
# When pip builds us, nothing else would say which packages to install.
if(SKBUILD)
  execute_process(COMMAND bash -c "source scripts/packages.sh && name_missing_build_packages"
                  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}")
endif()
project(brokerlab VERSION 0.1.0 DESCRIPTION "Learn how Kafka works by building a broker" LANGUAGES CXX)

option(BROKERLAB_TESTS "Build the tests" OFF)

include(cmake/settings.cmake)
include(cmake/registry.cmake)

add_subdirectory(protocol)
add_subdirectory(reference_broker)
add_subdirectory(tester)
add_subdirectory(bench)
include(cmake/packaging.cmake)

if(BROKERLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
