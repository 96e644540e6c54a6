# shellcheck shell=bash disable=SC2154
# Cross-compiles the libraries, and then the programs, for one platform.

# cross_compile NAME FOLDER [CMAKE_ARGUMENT]...: builds into $work/PLATFORM/NAME, and prints nothing unless that fails.
cross_compile() {
  local build=$work/$BROKERLAB_PLATFORM/$1
  echo "$BROKERLAB_PLATFORM: $1"
  mkdir -p "$build"
  {
    cmake -S "$2" -B "$build" -G Ninja --toolchain "$root/release/zig.cmake" -DCMAKE_BUILD_TYPE=Release \
      -DCMAKE_FIND_ROOT_PATH="$prefix;$sources/headers/usr" -DCMAKE_PREFIX_PATH=/ -DBUILD_SHARED_LIBS=OFF "${@:3}" &&
      cmake --build "$build" --parallel "$(nproc)"
  } >"$build/log" 2>&1 || {
    grep -E -A4 -m10 '[Ee]rror[: ]' "$build/log" >&2 || true
    echo "That failed. See $build/log" >&2
    exit 1
  }
}

# library NAME FOLDER [CMAKE_ARGUMENT]...: installs it into $prefix, unless it is there already.
library() {
  local build=$work/$BROKERLAB_PLATFORM/$1
  [ "$(cat "$build/installed" 2>/dev/null)" != "$*" ] || return 0
  cross_compile "$@" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
  cmake --install "$build" >/dev/null
  echo "$*" >"$build/installed"
}

build_libraries() {
  library fmt "$sources/fmtlib" -DFMT_{TEST,DOC}=OFF
  library spdlog "$sources/spdlog" -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_{EXAMPLE,TESTS}=OFF
  library isa-l "$root/release/isa-l" -DSOURCE="$sources/libisal"
  library zlib "$root/release/zlib" -DSOURCE="$sources/zlib"
  library lz4 "$sources/lz4/build/cmake" -DLZ4_BUILD_CLI=OFF
  library zstd "$sources/libzstd/build/cmake" -DZSTD_BUILD_{PROGRAMS,TESTS,SHARED,DICTBUILDER}=OFF \
    -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
  library snappy "$sources/snappy" -DSNAPPY_BUILD_{TESTS,BENCHMARKS}=OFF
  library re2 "$sources/re2" -DRE2_BUILD_TESTING=OFF
  sed "s|@includedir@|$prefix/include|; s|@libdir@|$prefix/lib|" "$sources/re2/re2.pc" >"$prefix/lib/pkgconfig/re2.pc"
  library yaml-cpp "$sources/yaml-cpp" -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
  library pugixml "$sources/pugixml"
  library md4c "$sources/md4c" -DBUILD_MD2HTML_EXECUTABLE=OFF
  library xz "$sources/xz-utils" -DXZ_{NLS,DOC,TOOL_XZ,TOOL_XZDEC,TOOL_LZMADEC,TOOL_LZMAINFO}=OFF -DXZ_THREADS=no \
    -DBUILD_TESTING=OFF
  # Without its own bzip2, libarchive runs the system's.
  library libarchive "$sources/libarchive" -DENABLE_{TAR,CPIO,CAT,UNZIP,TEST,WERROR,ACL,XATTR,ICONV}=OFF \
    -DENABLE_{OPENSSL,LIBB2,LZ4,BZip2,LIBXML2,EXPAT,PCREPOSIX,PCRE2POSIX}=OFF
  sed -i 's/-larchive$/& -llzma -lzstd -lz/' "$prefix/lib/pkgconfig/libarchive.pc"
  library libpcap "$sources/libpcap" -DENABLE_REMOTE=OFF -DBUILD_WITH_LIBNL=OFF \
    -DDISABLE_{DBUS,RDMA,BLUETOOTH,LINUX_USBMON,NETMAP,DPDK,DAG,SEPTEL,SNF,TC}=ON
}

# build_programs PLATFORM
build_programs() {
  export BROKERLAB_PLATFORM=$1
  prefix=$work/$1/prefix
  export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
  build_libraries
  local allocator=
  if [[ $1 = Linux-* ]]; then
    # Zig's own malloc asks the kernel for each large block, which leaves Produce a third of its speed.
    # Without glibc's macro, mimalloc would leave aligned_alloc to Zig and then crash on freeing such a block.
    library mimalloc "$sources/mimalloc" -DMI_BUILD_{SHARED,TESTS,STATIC}=OFF -DMI_INSTALL_TOPLEVEL=ON \
      -DCMAKE_C_FLAGS_RELEASE="-DNDEBUG -D__USE_ISOC11=1"
    allocator=$prefix/lib/mimalloc.o
  fi
  cross_compile brokerlab "$root" -DBoost_DIR="$(echo "$sources"/headers/usr/lib/*/cmake/Boost-*)" \
    -DCMAKE_CXX_STANDARD_LIBRARIES="$allocator" -DBROKERLAB_OPTIMISE_ALL=ON \
    -DBROKERLAB_NOTICES="$work/NOTICES.txt" -DBROKERLAB_NATIVE_PROGRAM="$work/Linux-x86_64/brokerlab/bin/brokerlab"
}
