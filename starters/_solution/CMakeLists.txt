cmake_minimum_required(VERSION 3.25)
project(broker LANGUAGES CXX)

include(cmake/settings.cmake)

add_subdirectory(protocol)
add_subdirectory(reference_broker)
