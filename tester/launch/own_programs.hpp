// Where brokerlab is installed. Installers such as uv and pipx put only links to it on the PATH.
#pragma once

#include "tester/files.hpp"

namespace tester {

// This program's file, with every link followed. brokerlab-broker lies beside it.
fs::path own_executable();

}  // namespace tester
