cmake_minimum_required(VERSION 3.16)
project(broker LANGUAGES CXX)

find_package(Threads REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)

add_executable(broker ${sources})
target_compile_features(broker PRIVATE cxx_std_20)
target_compile_options(broker PRIVATE -Wall -Wextra)
target_link_libraries(broker PRIVATE Threads::Threads)
