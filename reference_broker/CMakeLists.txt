find_package(Boost 1.81 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(broker STATIC ${sources})
target_link_libraries(broker PUBLIC protocol spdlog::spdlog Threads::Threads PRIVATE Boost::headers)
brokerlab_compile_quickly(broker <spdlog/spdlog.h>)
