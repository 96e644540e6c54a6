// The reference broker behind the proxy. It listens on a port of its own, and advertises the proxy's.
#pragma once

#include "tester/launch/ports.hpp"
#include "tests/faulty/fault.hpp"

namespace faulty {

using tester::Port;

// The file is one that the tester wrote: a `key=value` on each line, with no escape but that of a backslash.
std::string property_in(const std::string& properties_file, const std::string& key);

// The port of the first listener.
Port client_port(const std::string& properties_file);

// Returns the broker's port once it accepts. This process then ends when the broker does, and with its exit code.
// Call it before any thread is started.
Port start_real_broker(const Fault& fault, const std::string& program, const std::string& properties_file);

}  // namespace faulty
