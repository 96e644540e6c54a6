#include "reference_broker/config/listener.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "protocol/number.hpp"
#include "reference_broker/common/text.hpp"
#include "reference_broker/config/settings.hpp"

namespace broker {
namespace {

// Listeners' names know no case.
std::string listener_name(std::string_view text) {
  std::string name(trimmed(text));
  for (char& letter : name) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return name;
}

// NAME://host:port, where an IPv6 host stands in brackets.
std::map<std::string, Endpoint> named_endpoints(const Settings& settings, std::string_view key,
                                                std::string_view usual) {
  std::map<std::string, Endpoint> endpoints;
  for (const std::string& entry : settings.list(key, usual)) {
    const std::size_t name_end = entry.find("://");
    const std::size_t host_end = entry.rfind(':');
    const auto port = protocol::parse_number<std::uint16_t>(std::string_view(entry).substr(host_end + 1));
    const bool plain = std::ranges::all_of(entry, [](char letter) { return letter > ' ' && letter <= '~'; });
    if (!plain || name_end == std::string::npos || name_end == host_end || !port) {
      throw settings.invalid(key, in_quotes(entry) + " is not NAME://host:port with a port up to 65535");
    }
    Endpoint endpoint{entry.substr(name_end + 3, host_end - name_end - 3), *port};
    if (endpoint.host.starts_with('[') && endpoint.host.ends_with(']')) {
      endpoint.host = endpoint.host.substr(1, endpoint.host.size() - 2);
    }
    const std::string name = listener_name(entry.substr(0, name_end));
    if (!endpoints.emplace(name, endpoint).second) throw settings.invalid(key, in_quotes(name) + " stands twice");
  }
  return endpoints;
}

// To serve such a listener in plain text would fail every client, or worse, let every client in.
bool wants_security(const Settings& settings, const std::string& name) {
  std::string security = name;
  for (const std::string& entry : settings.list("listener.security.protocol.map")) {
    const std::size_t colon = entry.find(':');
    if (listener_name(entry.substr(0, colon)) == name) security = listener_name(entry.substr(colon + 1));
  }
  return security == "SSL" || security == "SASL_SSL" || security == "SASL_PLAINTEXT";
}

// "Every interface" is nothing that a client can connect to.
Endpoint reachable(Endpoint endpoint) {
  if (endpoint.host.empty() || endpoint.host == "0.0.0.0" || endpoint.host == "::") {
    std::array<char, 256> name{};
    endpoint.host = ::gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
  }
  return endpoint;
}

}  // namespace

std::string Endpoint::to_string() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

std::vector<Listener> configured_listeners(const Settings& settings) {
  auto bound = named_endpoints(settings, "listeners", "PLAINTEXT://127.0.0.1:9092");
  const auto advertised = named_endpoints(settings, "advertised.listeners", "");
  // This broker is its own controller, and needs no socket to reach itself.
  for (const std::string& name : settings.list("controller.listener.names", "CONTROLLER")) {
    bound.erase(listener_name(name));
  }
  if (bound.empty()) throw settings.invalid("listeners", "must have a listener that is not the controller's");

  std::vector<Listener> listeners;
  for (const auto& [name, endpoint] : bound) {
    if (wants_security(settings, name)) {
      throw settings.invalid("listeners", in_quotes(name) + " needs TLS or SASL, and this broker has only PLAINTEXT");
    }
    const auto told = advertised.find(name);
    listeners.push_back(
        {name, settings.node_id(), endpoint, reachable(told == advertised.end() ? endpoint : told->second)});
    if (settings.has("broker.rack")) listeners.back().rack = settings.text("broker.rack");
  }
  return listeners;
}

}  // namespace broker
