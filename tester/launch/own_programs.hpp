// Where brokerlab is installed. Installers such as uv and pipx put only links to it on the PATH.
#pragma once

#include "tester/files.hpp"

namespace tester {

// This program's file, with every link followed.
fs::path own_executable();

// A shell command that starts brokerlab-broker, which lies beside it.
std::string reference_broker_command();

}  // namespace tester
