#include "tester/play/requests.hpp"

#include <fmt/format.h>

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"

namespace tester {
namespace {

Bytes compose_frame(const SendStep& send, std::size_t number, std::size_t attempt, Symbols& symbols) {
  Json header{{"RequestApiKey", send.api.request->key},
              {"RequestApiVersion", send.api.version},
              {"CorrelationId", symbols.correlation_id(number, attempt)},
              {"ClientId", "brokerlab"}};
  header.update(symbols.resolve(send.header));
  protocol::Writer frame;
  try {
    frame.bytes = protocol::compose_request(*send.api.request, send.api.version, header, symbols.resolve(send.body));
  } catch (const protocol::ComposeError& error) {
    // A value that came from the broker may be the one that does not fit.
    const std::string message =
        fmt::format("step {} of {} cannot be sent: {}", number, symbols.owner().name, error.what());
    if (std::ranges::any_of(send.symbols, [](const auto& symbol) { return symbol.starts_with("bound."); }))
      throw BrokerFault(message);
    throw RigError(message);
  }
  frame.bytes.resize(frame.bytes.size() - std::min(send.cut, frame.bytes.size() - protocol::frame_size_bytes));
  protocol::finish_frame(frame);
  return std::move(frame.bytes);
}

}  // namespace

Request build_request(const Step& step, std::size_t attempt, Symbols& symbols) {
  if (const auto* raw = step.as<RawStep>()) return request_in(raw->bytes);
  return request_in(compose_frame(std::get<SendStep>(step.kind), step.number, attempt, symbols));
}

}  // namespace tester
