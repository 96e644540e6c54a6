find_package(Boost 1.81 CONFIG REQUIRED)
find_package(spdlog REQUIRED)

# not exported
# The stages that a guard can name (common/stage.hpp), in the order of the course.
set(course "${PROJECT_SOURCE_DIR}/course-definition.yml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${course}")
file(STRINGS "${course}" lines REGEX "^(stages:|  - slug: |    codecrafters: )")
list(FIND lines "stages:" first)
list(SUBLIST lines ${first} -1 lines)
set(stages "")
foreach(line IN LISTS lines)
  if(line MATCHES "slug: ([a-z0-9-]+)")
    string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" name)
    string(APPEND stages "STAGE(${name}, \"${CMAKE_MATCH_1}\")\n")
  elseif(line MATCHES "codecrafters: (.*)")
    string(REGEX MATCHALL "[a-z0-9]+" aliases "${CMAKE_MATCH_1}")
    foreach(alias IN LISTS aliases)
      string(APPEND stages "ALIAS(${name}, \"${alias}\")\n")
    endforeach()
  endif()
endforeach()
file(CONFIGURE OUTPUT "${BROKERLAB_GENERATED}/stages.inc" CONTENT "${stages}")

add_library(broker_libraries INTERFACE)
target_link_libraries(broker_libraries INTERFACE protocol spdlog::spdlog Threads::Threads Boost::headers)

# stage: consumer-protocol
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
target_link_libraries(broker_libraries INTERFACE PkgConfig::re2)

# not exported
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
target_link_libraries(broker_libraries INTERFACE protocol_reflect PkgConfig::yaml)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources main.cpp)
add_library(broker STATIC)
target_link_libraries(broker PUBLIC broker_libraries)

# not exported
# Optimising is much of a first build, so it is spent on the way of records, and little of it on the rest.
set(folders "faults|config|group|share/groups|metadata|controller|node|log/recovery|api/(drafts|cluster|topics|groups)")
set(handlers "describe|delete|list_|alter_|epoch|producer_id|heartbeat")
set(rest ${sources})
list(FILTER rest INCLUDE REGEX "^(${folders})/|^api/.*(${handlers})")
list(REMOVE_ITEM sources ${rest})
add_library(broker_rest OBJECT ${rest})
target_link_libraries(broker_rest PRIVATE broker_libraries)
brokerlab_compile_as_one(broker_rest <spdlog/spdlog.h>)
brokerlab_optimise_lightly(broker_rest)

target_sources(broker PRIVATE ${sources})
target_sources(broker PRIVATE $<TARGET_OBJECTS:broker_rest>)  # not exported
brokerlab_compile_as_one(broker <spdlog/spdlog.h>)

add_executable(brokerlab-broker main.cpp)
target_link_libraries(brokerlab-broker PRIVATE broker)
