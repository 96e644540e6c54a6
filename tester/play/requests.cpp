#include "tester/play/requests.hpp"

#include <fmt/format.h>

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"

namespace tester {
namespace {

Bytes compose_frame(const Step& step, std::size_t attempt, Symbols& symbols) {
  Json header{{"RequestApiKey", step.request->key},
              {"RequestApiVersion", step.version},
              {"CorrelationId", symbols.correlation_id(step.number, attempt)},
              {"ClientId", "brokerlab"}};
  header.update(symbols.resolve(step.header));
  protocol::Writer frame;
  try {
    frame.bytes = protocol::compose_request(*step.request, step.version, header, symbols.resolve(step.body));
  } catch (const protocol::ComposeError& error) {
    // A value that came from the broker may be the one that does not fit.
    const std::string message =
        fmt::format("step {} of {} cannot be sent: {}", step.number, symbols.owner().name, error.what());
    if (std::ranges::any_of(step.symbols, [](const auto& symbol) { return symbol.starts_with("bound."); }))
      throw BrokerFault(message);
    throw RigError(message);
  }
  frame.bytes.resize(frame.bytes.size() - std::min(step.cut, frame.bytes.size() - protocol::frame_size_bytes));
  protocol::finish_frame(frame);
  return std::move(frame.bytes);
}

}  // namespace

Request build_request(const Step& step, std::size_t attempt, Symbols& symbols) {
  Request request{.frame = step.action == Action::raw ? *protocol::from_hex(step.raw_hex)
                                                      : compose_frame(step, attempt, symbols)};
  protocol::Dissection sent = protocol::dissect_request(request.frame);
  if (sent.header.contains("CorrelationId") && !sent.header["CorrelationId"].is_null()) {
    request.schema = protocol::request_schema(protocol::ApiKey{sent.header["RequestApiKey"].get<std::int16_t>()});
    request.version = sent.header["RequestApiVersion"];
    request.correlation_id = sent.header["CorrelationId"];
  }
  request.body = std::move(sent.body);
  return request;
}

}  // namespace tester
