#include "reference_broker/installers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference_broker/command_line.hpp"
#include "reference_broker/text.hpp"

namespace broker {

void install_through(Broker& broker, std::string_view last) {
  std::vector<std::string_view> names;
  for (const Installer& installer : installers()) names.push_back(installer.name);
  if (!last.empty() && std::ranges::find(names, last) == names.end()) {
    throw UsageError(fmt::format("there is no stage {}. Did you mean \"{}\"?", in_quotes(last), nearest(last, names)));
  }
  for (const Installer& installer : installers()) {
    if (installer.install != nullptr) installer.install(broker);
    if (installer.name == last) return;
  }
}

}  // namespace broker
