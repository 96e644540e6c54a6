cmake_minimum_required(VERSION 3.25)
project(broker LANGUAGES CXX)

include(cmake/settings.cmake)
# A function may take a parameter that only a later stage has a use for.
add_compile_options(-Wno-unused-parameter)

add_subdirectory(protocol)
add_subdirectory(reference_broker)
