// Reads `__share_group_state` before anything is written, so that a record that cannot be loaded refuses the start
// with the directory untouched.
#pragma once

namespace broker {

class Broker;

// Throws std::runtime_error.
void check_share_state(const Broker& broker);

}  // namespace broker
