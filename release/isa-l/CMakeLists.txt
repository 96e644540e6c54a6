# Builds the CRC functions of ISA-L, whose own build knows no cross-compiling for macOS. Each picks the processor's
# fastest instructions when it is first called.
cmake_minimum_required(VERSION 3.25)
project(isal LANGUAGES C)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  enable_language(ASM_NASM)
  # Without these it leaves out AVX-512.
  add_compile_definitions(HAVE_AS_KNOWS_AVX512 AS_FEATURE_LEVEL=10)
  file(GLOB sources "${SOURCE}/crc/crc16_*.asm" "${SOURCE}/crc/crc32_*.asm" "${SOURCE}/crc/crc_multibinary.asm")
else()
  enable_language(ASM)
  add_compile_definitions($<$<COMPILE_LANGUAGE:ASM>:__ASSEMBLY__>)
  file(GLOB sources "${SOURCE}/crc/aarch64/*.S" "${SOURCE}/crc/aarch64/crc_aarch64_dispatcher.c")
  list(FILTER sources EXCLUDE REGEX common)
  list(APPEND sources "${SOURCE}/crc/crc64_base.c")
endif()
add_library(isal STATIC ${sources} "${SOURCE}/crc/crc_base.c")
target_include_directories(isal PRIVATE "${SOURCE}/include" "${SOURCE}/crc")

set(prefix "${CMAKE_INSTALL_PREFIX}")
set(exec_prefix "${prefix}")
set(libdir "${prefix}/lib")
set(includedir "${prefix}/include")
set(VERSION 2)
configure_file("${SOURCE}/libisal.pc.in" libisal.pc @ONLY)
install(TARGETS isal)
install(FILES "${SOURCE}/include/crc.h" DESTINATION include/isa-l)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/libisal.pc" DESTINATION lib/pkgconfig)
