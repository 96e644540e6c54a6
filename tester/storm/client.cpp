#include "tester/storm/client.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester::storms {

void Client::connect() {
  if (!connection_ || !connection_->is_open) connection_ = traffic_.connect(name_);
}

Call Client::send(std::string_view api, const Json& body) {
  const std::vector<std::string> words = split(api, ' ');
  const protocol::MessageSchema* schema = protocol::find_schema(words.front() + "Request");
  if (schema == nullptr || std::ranges::count(kind_.sends, api) == 0)
    throw RigError(fmt::format("a storm sends {}, which is not among its `sends` or does not exist", api));
  const auto version = static_cast<protocol::Version>(parse_integer(words.back().substr(1)).value_or(0));
  connect();
  return {traffic_.send(*connection_, {schema, version}, body), traffic_, scheduler_};
}

void Client::disconnect(bool with_reset) {
  if (connection_) traffic_.disconnect(*connection_, with_reset);
}

}  // namespace tester::storms
