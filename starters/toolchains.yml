# What each starter needs. `init` names a missing toolchain at once, and `grade` does not blame a student for it.
# `sources` is how the names of its source files end.
# `programs` are what the starter's scripts need on the PATH, and `needs` agrees with the starter's README.
# `check` is a quick shell command that fails if they are too old, or are only the stand-ins that macOS comes with.
blank:
  programs: []
c:
  sources: .c
  programs: [cc, make]
  check: cc --version
  needs: a C compiler and make
  from: https://gcc.gnu.org/install/binaries.html
cpp:
  sources: .cpp
  programs: [c++, cmake, make]
  check: c++ --version
  needs: a C++20 compiler, CMake and make
  from: https://cmake.org/download/
csharp:
  sources: .cs
  programs: [dotnet]
  check: dotnet --list-sdks | grep -E '^([89]|[1-9][0-9])\.'
  needs: the .NET SDK, 8 or later
  from: https://dotnet.microsoft.com/download
elixir:
  sources: .ex
  programs: [elixir, escript, mix]
  needs: Elixir 1.14 or later
  from: https://elixir-lang.org/install.html
go:
  sources: .go
  programs: [go]
  needs: Go 1.19 or later
  from: https://go.dev/dl/
haskell:
  sources: .hs
  programs: [ghc, cabal]
  needs: GHC 9.0 or later, Cabal and the network library
  from: https://www.haskell.org/ghcup/
java:
  sources: .java
  programs: [java, javac]
  check: javac --release 17 --version
  needs: a JDK, 17 or later
  from: https://adoptium.net/
javascript:
  sources: .js
  programs: [node]
  needs: Node.js 18 or later
  from: https://nodejs.org/en/download
kotlin:
  sources: .kt
  programs: [java, kotlinc]
  check: java --version
  needs: Kotlin's command-line compiler, 2.0 or later, and a JDK, 17 or later
  from: https://kotlinlang.org/docs/command-line.html
python:
  sources: .py
  programs: [python3]
  check: python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'
  needs: Python 3.10 or later
  from: https://www.python.org/downloads/
ruby:
  sources: .rb
  programs: [ruby]
  check: ruby -e 'exit Gem::Version.new(RUBY_VERSION) >= Gem::Version.new("3.1")'
  needs: Ruby 3.1 or later
  from: https://www.ruby-lang.org/en/documentation/installation/
rust:
  sources: .rs
  programs: [cargo]
  check: cargo --version
  needs: Rust 1.63 or later, with Cargo
  from: https://rustup.rs/
typescript:
  sources: .ts
  programs: [node]
  check: node -e 'process.exit(Number(!process.features.typescript))'
  needs: Node.js 22.18 or later
  from: https://nodejs.org/en/download
zig:
  sources: .zig
  programs: [zig]
  check: zig version | grep '^0\.17\.'
  needs: Zig 0.17
  from: https://ziglang.org/download/
