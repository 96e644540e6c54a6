# A toolchain file: compiles for the platform that $BROKERLAB_PLATFORM names with the `zig` on the PATH, and finds
# nothing of this machine's.
string(REPLACE "-" ";" platform "$ENV{BROKERLAB_PLATFORM}")
list(GET platform 0 CMAKE_SYSTEM_NAME)
list(GET platform 1 CMAKE_SYSTEM_PROCESSOR)
if(CMAKE_SYSTEM_NAME STREQUAL Darwin)
  set(target aarch64-macos.13.0)
  set(CMAKE_OSX_ARCHITECTURES arm64 CACHE STRING "")
else()
  set(target ${CMAKE_SYSTEM_PROCESSOR}-linux-musl)
endif()

set(CMAKE_C_COMPILER zig cc --target=${target})
set(CMAKE_CXX_COMPILER zig c++ --target=${target})
set(CMAKE_ASM_COMPILER zig cc --target=${target})
# Zig builds its C and C++ libraries anew for each set of these flags, so CMake's trials get them too.
set(CMAKE_C_FLAGS_INIT "-O2 -g0")
# This clang rejects the way in which fmt 10 checks format strings while compiling. Other builds check them.
set(CMAKE_CXX_FLAGS_INIT "-O2 -g0 -DFMT_CONSTEVAL=")
# The linker leaves out the symbols, since `strip` would break macOS's signature.
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
set(CMAKE_STRIP "" CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL /bin/false CACHE FILEPATH "Nothing is a shared library, but CMake asks for it")
set(CMAKE_AR "${CMAKE_CURRENT_LIST_DIR}/zig-ar" CACHE FILEPATH "")
set(CMAKE_RANLIB true CACHE FILEPATH "The archiver writes the index itself")

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
