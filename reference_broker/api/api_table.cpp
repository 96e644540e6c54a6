#include "reference_broker/api/api_table.hpp"

#include <spdlog/spdlog.h>

namespace broker {
namespace {

std::string request_title(const protocol::RequestHeader& header) {
  const std::string_view name = protocol::name_of(header.api);
  if (name.empty()) return fmt::format("API key {}", static_cast<int>(header.api));
  return fmt::format("{} v{}", name, header.version);
}

// Whatever goes wrong with one request costs one connection, and no more.
template <class Call>
void close_on_error(const Exchange& exchange, Call call) {
  try {
    call();
  } catch (const protocol::DecodeError& error) {
    exchange.close(fmt::format("{} does not decode: {}", request_title(exchange.context().header), error.what()));
  } catch (const std::exception& error) {
    const std::string reason = fmt::format("{} failed: {}", request_title(exchange.context().header), error.what());
    if (exchange.waiting()) return exchange.close(reason);
    spdlog::error("{}", reason);
  }
}

}  // namespace

ApiTable::ApiTable() : entrance_(std::make_shared<const FrameHandler>(std::bind_front(&ApiTable::take, this))) {}

void ApiTable::intercept(Interceptor interceptor) {
  entrance_ = std::make_shared<const FrameHandler>(
      [outer = std::move(interceptor), next = entrance_](protocol::ByteView body, const Exchange& exchange) {
        close_on_error(exchange, [&] { outer(body, exchange, *next); });
      });
}

bool ApiTable::offers(protocol::ApiKey api, protocol::Version version) const {
  const auto found = versions_.find(api);
  return found != versions_.end() && found->second.contains(version);
}

void ApiTable::dispatch(protocol::ByteView body, const Exchange& exchange) const { (*entrance_)(body, exchange); }

void ApiTable::take(protocol::ByteView body, const Exchange& exchange) const {
  const protocol::RequestHeader& header = exchange.context().header;
  const auto found = routes_.find(header.api);
  // There is no way to word an error in a layout that we do not know.
  if (found == routes_.end() || !offers(header.api, header.version)) {
    return exchange.close(request_title(header) + " is not served");
  }
  close_on_error(exchange, [&] { found->second->take(body, exchange); });
}

}  // namespace broker
