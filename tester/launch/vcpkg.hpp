// CodeCrafters' C and C++ projects hand CMake a toolchain file under $VCPKG_ROOT, though few of them use a package.
// Where vcpkg is not installed, a project that needs nothing from it gets a toolchain file that does nothing.
#pragma once

#include "tester/files.hpp"

namespace tester {

struct Vcpkg {
  // `script` is the text of the project's script that is about to run.
  Vcpkg(fs::path project, std::string_view script);

  // Writes the toolchain file, if `stand_in` names one.
  void write_stand_in() const;

  fs::path project;
  std::string stand_in;  // the script's VCPKG_ROOT; empty to leave that as it is
  std::string lack;      // why the script may fail, and what to do; empty if vcpkg is no reason
};

}  // namespace tester
