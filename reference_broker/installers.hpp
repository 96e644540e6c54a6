// What puts a broker together: a list of functions, each of which adds to what those before it built.
#pragma once

#include <span>
#include <string_view>

#include "reference_broker/broker.hpp"

namespace broker {

struct Installer {
  std::string_view name;
  void (*install)(Broker& broker);  // null where the name adds nothing, as another name for the one before does
};

// The build makes this list from the course's definition.
std::span<const Installer> installers();

// Runs the installers as far as the one of this name; all of them, if it is empty.
// Throws UsageError, with the nearest name, if there is no such one.
void install_through(Broker& broker, std::string_view last);

}  // namespace broker
