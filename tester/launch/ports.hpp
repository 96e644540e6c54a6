// Asks about ports, before a broker is started. Afterwards it must not: an early solution accepts only once.
#pragma once

#include <initializer_list>
#include <string>

#include "tester/client/endpoint.hpp"

namespace tester {

// Whether a connection to the port of 127.0.0.1 is accepted. It is closed again with nothing sent.
bool something_accepts_on(Port port);

// Whether a socket of this machine has the port. This alone connects to nothing, so it may be asked at any time.
bool port_is_bound(Port port);

bool port_is_free(Port port);

// Throws RigError, saying what to do, unless it is.
void require_free_port(Port port);

// Whether this machine has the IPv4 address.
bool is_own_address(const std::string& address);

// A port that is free now. It is below those that the system gives to outgoing connections, which could take it.
// `reserved` are free too, but meant for something else.
Port free_port(std::initializer_list<Port> reserved = {});

}  // namespace tester
