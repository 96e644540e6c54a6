cmake_minimum_required(VERSION 3.13)
project(kafka LANGUAGES CXX)

find_package(Threads REQUIRED)

add_executable(kafka src/main.cpp src/api_versions.cpp)
target_compile_features(kafka PRIVATE cxx_std_20)
target_link_libraries(kafka PRIVATE Threads::Threads)
