find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
# Homebrew keeps libarchive out of the usual places, since macOS has an older one without its headers.
list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/libarchive /usr/local/opt/libarchive)
pkg_check_modules(tester_libraries REQUIRED IMPORTED_TARGET libarchive liblz4 md4c yaml-cpp)
# macOS has libpcap, but no file that describes it to pkg-config.
find_path(PCAP_INCLUDE_DIR pcap/pcap.h REQUIRED)
find_library(PCAP_LIBRARY pcap REQUIRED)

brokerlab_registry(commands cli/commands)
brokerlab_registry(invariants judge/invariants)
brokerlab_registry(normal_forms judge/normal_forms)
brokerlab_registry(storms storm/storms)
brokerlab_registry(walk_themes walk/themes)

# Runs on every build, and touches its output only when the course has changed.
add_custom_target(embed_course
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/cmake/embed_course.py" "${PROJECT_SOURCE_DIR}"
          "${BROKERLAB_GENERATED}/embedded_course.cpp"
  BYPRODUCTS "${BROKERLAB_GENERATED}/embedded_course.cpp")
add_library(embedded_course STATIC "${BROKERLAB_GENERATED}/embedded_course.cpp")
add_dependencies(embedded_course embed_course)
target_compile_options(embedded_course PRIVATE -w)

# Only the inspector knows the versions that Kafka has dropped, so no broker serves them and no case asks for them.
set(codegen "${PROJECT_SOURCE_DIR}/protocol/codegen")
set(dropped_tables "${BROKERLAB_GENERATED}/dropped_schema_tables.cpp")
add_custom_command(OUTPUT "${dropped_tables}"
  COMMAND Python3::Interpreter -B "${codegen}/generate_dropped.py" inspect/dropped_schemas.json "${dropped_tables}"
  DEPENDS inspect/dropped_schemas.json "${codegen}/generate_dropped.py" "${codegen}/model.py" "${codegen}/tables.py"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

# Names are compared by Unicode's tables. Python has them, which spares every platform a library.
set(foldings "${BROKERLAB_GENERATED}/foldings.inc")
add_custom_command(OUTPUT "${foldings}"
  COMMAND Python3::Interpreter -B grade/roster/generate_foldings.py "${foldings}"
  DEPENDS grade/roster/generate_foldings.py WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

# Two large units, since one would take too much memory to compile. The core is what `test` runs. Storms and walks
# have small ones of their own, so that editing one rebuilds nothing else.
file(GLOB_RECURSE rest CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM rest main.cpp)
macro(take_from_rest unit paths)
  set(${unit} ${rest})
  list(FILTER ${unit} INCLUDE REGEX "${paths}")
  list(REMOVE_ITEM rest ${${unit}})
endmacro()
take_from_rest(core "^([a-z_]+[.]cpp$|(capture|client|course|identity|inspect|judge|launch|play|run|transcript)/)")
take_from_rest(storm "^storm/")
take_from_rest(walks "^(walk/|explore/|cli/commands/explore)")
add_library(tester_core OBJECT ${core} "${dropped_tables}")
add_library(tester_rest OBJECT ${rest} "${foldings}")
add_library(tester_storm OBJECT ${storm})
add_library(tester_walks OBJECT ${walks})
foreach(part IN ITEMS tester_core tester_rest tester_storm tester_walks)
  target_link_libraries(${part} PRIVATE protocol_reflect pugixml::pugixml Boost::headers CLI11::CLI11 ZLIB::ZLIB
                                        PkgConfig::tester_libraries)
  target_include_directories(${part} SYSTEM PRIVATE "${PCAP_INCLUDE_DIR}")
  brokerlab_optimise_lightly(${part})
  brokerlab_compile_as_one(${part} <nlohmann/json.hpp>)
endforeach()
target_compile_definitions(tester_rest PRIVATE BROKERLAB_VERSION="${PROJECT_VERSION}")

add_library(tester STATIC)
target_link_libraries(tester PUBLIC protocol_reflect Threads::Threads pugixml::pugixml
                      PRIVATE tester_core tester_rest tester_storm tester_walks embedded_course "${PCAP_LIBRARY}")
target_include_directories(tester SYSTEM PUBLIC "${PCAP_INCLUDE_DIR}")

add_executable(brokerlab main.cpp)
target_link_libraries(brokerlab PRIVATE tester)
