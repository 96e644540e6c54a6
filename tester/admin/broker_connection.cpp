#include "tester/admin/broker_connection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/messages/api_versions.hpp"

namespace tester {

std::string error_with_code(protocol::ErrorCode error) {
  const std::string_view name = protocol::name_of(error);
  return fmt::format("{} ({})", name.empty() ? "an unknown error" : name, static_cast<int>(error));
}

BrokerConnection::BrokerConnection(Network& network, const BrokerAddress& address, std::string client_id,
                                   Network::Time deadline, const std::optional<Identity>& expected)
    : channel_(network.connect(address, deadline)), client_id_(std::move(client_id)) {
  negotiate(expected, deadline);
}

// Starts with our newest version. A broker that lacks it answers 35 and says which it has, and we ask once more.
void BrokerConnection::negotiate(const std::optional<Identity>& expected, Network::Time deadline) {
  using Request = protocol::ApiVersionsRequest;
  Request request{.client_software_name = "brokerlab", .client_software_version = "1"};
  if (expected) {
    request.cluster_id = expected->cluster_id;
    request.node_id = expected->node_id;
  }
  const auto ask = [&](protocol::Version version) {
    send(request, version, deadline);
    const protocol::ApiVersionsResponse reply = receive<Request>(deadline);
    // Before Kafka 2.4 the refusal listed nothing, and version 0 is the safe guess.
    served_ = {{Request::api, {0, 0}}};
    for (const auto& api : reply.api_keys) served_[protocol::ApiKey{api.api_key}] = {api.min_version, api.max_version};
    return reply.error_code;
  };
  protocol::ErrorCode error = ask(Request::valid_versions.last);
  if (error == protocol::ErrorCode::unsupported_version) {
    error = ask(std::min(served_.at(Request::api).last, Request::valid_versions.last));
  }
  if (error == protocol::ErrorCode::none) return;
  const std::string problem = "ApiVersions gave " + error_with_code(error);
  if (error == protocol::ErrorCode::rebootstrap_required) throw WrongBroker(problem);
  throw ConnectionLost(problem);
}

protocol::Version BrokerConnection::newest_shared_version(protocol::ApiKey api, protocol::Versions wanted) const {
  const auto served = served_.find(api);
  if (served == served_.end()) throw ApiNotServed(fmt::format("the broker does not serve {}", protocol::name_of(api)));
  const protocol::Version newest = std::min(served->second.last, wanted.last);
  if (!served->second.contains(newest) || !wanted.contains(newest)) {
    throw ApiNotServed(fmt::format("the broker serves {} v{} to v{}, and this needs one of v{} to v{}",
                                   protocol::name_of(api), served->second.first, served->second.last, wanted.first,
                                   wanted.last));
  }
  return newest;
}

protocol::Writer BrokerConnection::start(protocol::ApiKey api, protocol::Version version, bool flexible) {
  unanswered_.push_back({{api, version, next_correlation_id_, client_id_}, flexible});
  next_correlation_id_ = next_correlation_id_ % INT32_MAX + 1;
  protocol::Writer out;
  protocol::start_request(out, unanswered_.back().header, flexible);
  return out;
}

BrokerConnection::ReplyBody BrokerConnection::receive_body(protocol::ApiKey api, Network::Time deadline) {
  if (unanswered_.empty() || unanswered_.front().header.api != api) {
    throw std::logic_error(fmt::format("the next reply is not one to {}", protocol::name_of(api)));
  }
  last_reply_ = channel_->receive(deadline);
  const Unanswered request = std::move(unanswered_.front());
  unanswered_.pop_front();

  protocol::Reader in(last_reply_);
  in.take(protocol::frame_size_bytes);
  if (const auto id = in.integer<std::int32_t>(); id != request.header.correlation_id) {
    throw ConnectionLost(fmt::format("its reply has correlation id {}, not {}", id, request.header.correlation_id));
  }
  if (protocol::response_header_has_tags(api, request.flexible)) protocol::skip_tagged_fields(in);

  // A broker cannot refuse a version in that version, so this one refusal is always written as version 0.
  const bool refused =
      api == protocol::ApiKey::api_versions &&
      protocol::ErrorCode{protocol::Reader(in).integer<std::int16_t>()} == protocol::ErrorCode::unsupported_version;
  return {in, refused ? protocol::Version{0} : request.header.version};
}

void BrokerConnection::throw_malformed(protocol::ApiKey api, const protocol::DecodeError& error) {
  throw ConnectionLost(
      fmt::format("its {} reply does not decode at byte {}: {}", protocol::name_of(api), error.position, error.what()));
}

}  // namespace tester
