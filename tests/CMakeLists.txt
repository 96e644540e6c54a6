# Each folder with *_test.cpp files is one test program, <folder>_tests, made of all its .cpp files.
# A folder that needs more (another program, a script) says so in a CMakeLists.txt of its own.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC GTest::gmock_main rapidcheck broker tester)
target_compile_options(test_support PUBLIC -O0)
brokerlab_compile_quickly(test_support <gmock/gmock.h> <nlohmann/json.hpp>)

file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(folder IN LISTS folders)
  file(GLOB test_sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
  if(test_sources)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support)
    if(BROKERLAB_UNITY)
      brokerlab_compile_quickly(${folder}_tests)
    else()
      target_precompile_headers(${folder}_tests REUSE_FROM test_support)
    endif()
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()

set_source_files_properties(support/paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "CHECKOUT=\"${PROJECT_SOURCE_DIR}\";PROGRAMS=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
