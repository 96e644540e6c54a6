# Builds zlib, whose own build insists on a shared library as well.
cmake_minimum_required(VERSION 3.25)
project(zlib LANGUAGES C)

file(GLOB sources "${SOURCE}/*.c")
add_library(z STATIC ${sources})
target_compile_definitions(z PRIVATE HAVE_UNISTD_H)
install(TARGETS z)
install(FILES "${SOURCE}/zlib.h" "${SOURCE}/zconf.h" DESTINATION include)
