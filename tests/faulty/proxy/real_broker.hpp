// The reference broker behind the proxy. It listens on a port of its own, and advertises the proxy's.
#pragma once

#include "reference_broker/properties.hpp"
#include "tests/faulty/fault.hpp"
#include "tests/faulty/proxy/sockets.hpp"

namespace faulty {

// The port of the first listener.
Port client_port(const broker::Properties& properties);

// Returns the broker's port once it accepts. This process then ends when the broker does, and with its exit code.
// Call it before any thread is started.
Port start_real_broker(const Fault& fault, const std::string& program, const std::string& properties_file);

}  // namespace faulty
