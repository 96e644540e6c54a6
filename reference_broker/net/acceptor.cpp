// From a host's name to a socket that listens.
#include "reference_broker/net/acceptor.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/v6_only.hpp>
#include <stdexcept>
#include <string_view>

namespace broker {
namespace {

Tcp::acceptor listening_on(boost::asio::io_context& io, const Tcp::endpoint& address) {
  Tcp::acceptor acceptor(io, address.protocol());
  // Without this, the last run's closed connections would keep the port taken for a minute.
  acceptor.set_option(Tcp::acceptor::reuse_address(true));
  if (address.address().is_v6()) acceptor.set_option(boost::asio::ip::v6_only(false));
  acceptor.bind(address);
  acceptor.listen();
  return acceptor;
}

}  // namespace

Tcp::acceptor open_acceptor(boost::asio::io_context& io, const Endpoint& endpoint) {
  const auto refusal = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("cannot listen on {}: {}", endpoint.to_string(), cause));
  };
  boost::system::error_code cause;
  const auto addresses =
      Tcp::resolver(io).resolve(endpoint.host, std::to_string(endpoint.port), Tcp::resolver::passive, cause);
  if (cause) throw refusal(fmt::format("looking up the host's name failed ({})", cause.message()));

  // One IPv6 socket can take both families, where the machine has IPv6. Of a name's addresses, IPv4 is the safer.
  const bool everywhere = endpoint.host.empty();
  for (const bool v6 : {everywhere, !everywhere}) {
    for (const auto& found : addresses) {
      try {
        if (found.endpoint().address().is_v6() == v6) return listening_on(io, found.endpoint());
      } catch (const boost::system::system_error& error) {
        cause = error.code();
        if (cause == boost::asio::error::address_in_use) throw refusal(cause.message());
      }
    }
  }
  throw refusal(cause.message());
}

Endpoint endpoint_of(const Tcp::endpoint& address) {
  // This is how a socket that takes both families shows an IPv4 client.
  constexpr std::string_view mapped = "::ffff:";
  const std::string host = address.address().to_string();
  return {host.substr(host.starts_with(mapped) ? mapped.size() : 0), address.port()};
}

}  // namespace broker
