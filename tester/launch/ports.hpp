// Asks about ports by binding them, never by connecting: an early solution accepts only once.
#pragma once

#include <cstdint>
#include <string>

namespace tester {

using Port = std::uint16_t;

bool port_is_free(Port port);

// Whether this machine has the IPv4 address.
bool is_own_address(const std::string& address);

// A port that is free now. It is below those that the system gives to outgoing connections, which could take it.
Port free_port();

}  // namespace tester
