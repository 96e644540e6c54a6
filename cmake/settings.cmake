# How every target is compiled.

option(BROKERLAB_UNITY "Compile many files as one unit: a faster first build, but slower rebuilds" ON)
option(BROKERLAB_OPTIMISE_ALL "Optimise even the code that only waits or runs once, as a release does" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(BROKERLAB_GENERATED "${PROJECT_BINARY_DIR}/generated")

# A designated initialiser leaves the other fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # When it optimises, g++ 12 raises these inside std::string, std::vector and std::optional for correct code.
  # It raises the last for a file's own types once that file is part of a unity build.
  add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds
                      -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()
include_directories("${PROJECT_SOURCE_DIR}")
include_directories(SYSTEM "${BROKERLAB_GENERATED}")

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# Makes the target compile quickly: a unit for each folder, or else file by file with the standard library and the
# given headers precompiled. Since a folder may be one unit, its files' private names must differ.
function(brokerlab_compile_quickly target)
  if(NOT BROKERLAB_UNITY)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory>
      <optional> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> ${ARGN})
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE relative)
    if(relative MATCHES "^(protocol|(reference_broker|tester|tests)(/[a-z_]+)?)/")
      string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
endfunction()

# A large unit takes up to 2 GB to compile, so Ninja runs no more of them at once than the memory holds. Where there
# is 3 GB for each, g++ need not collect its garbage, which is a seventh of its time.
cmake_host_system_information(RESULT free_mb QUERY AVAILABLE_PHYSICAL_MEMORY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
set(BROKERLAB_BUILD_MEMORY_MB ${free_mb} CACHE STRING "The memory that the compilers may take together")
math(EXPR units_at_once "${BROKERLAB_BUILD_MEMORY_MB} / 2000")
math(EXPR roomy_units "${BROKERLAB_BUILD_MEMORY_MB} / 3000")
set(large_unit_options "")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND (roomy_units GREATER_EQUAL cores OR roomy_units GREATER_EQUAL 4))
  set(large_unit_options $<$<CONFIG:Release>:--param=ggc-min-heapsize=2800000>)
elseif(units_at_once LESS 1)
  set(units_at_once 1)
endif()
set_property(GLOBAL APPEND PROPERTY JOB_POOLS large_units=${units_at_once})

# The same, with the whole target as one unit. Most of a unit's cost is the standard library's templates, which are
# then instantiated once. Two files that use one private name get an error about a redefinition or an ambiguous call.
function(brokerlab_compile_as_one target)
  brokerlab_compile_quickly(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
  if(BROKERLAB_UNITY)
    set_target_properties(${target} PROPERTIES JOB_POOL_COMPILE large_units)
    target_compile_options(${target} PRIVATE ${large_unit_options})
  endif()
endfunction()

# For code that mostly waits or seldom runs. -Og compiles as soon as -O0, which has far more functions to write out.
# Link it after optimised code: of a template that both use, the linker keeps the first copy for both.
function(brokerlab_optimise_lightly target)
  if(NOT BROKERLAB_OPTIMISE_ALL)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
endfunction()
