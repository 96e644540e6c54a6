#include "reference_broker/api/api_versions.hpp"

#include <algorithm>

namespace broker {
namespace {

protocol::ApiVersionsResponse::ApiVersion advertisement(protocol::ApiKey api, protocol::Versions served) {
  // Kafka 4 serves Produce from v3 and lists it from v0, because librdkafka would otherwise not compress (KAFKA-18659).
  const protocol::Version first = api == protocol::ApiKey::produce ? protocol::Version{0} : served.first;
  return {.api_key = static_cast<std::int16_t>(api), .min_version = first, .max_version = served.last};
}

// Letters and digits, with dots and dashes between them (KIP-511).
bool is_software_label(std::string_view label) {
  const auto plain = [](char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; };
  return !label.empty() && plain(label.front()) && plain(label.back()) &&
         std::ranges::all_of(label, [&](char letter) { return plain(letter) || letter == '.' || letter == '-'; });
}

protocol::ApiVersionsResponse list_apis(const ApiTable& apis, const protocol::ApiVersionsRequest& request,
                                        const RequestContext& context) {
  constexpr protocol::Versions names_software = protocol::since(3);
  if (names_software.contains(context.version()) &&
      !(is_software_label(request.client_software_name) && is_software_label(request.client_software_version))) {
    return {.error_code = protocol::ErrorCode::invalid_request};
  }
  protocol::ApiVersionsResponse response;
  for (const auto& [api, served] : apis.versions()) response.api_keys.push_back(advertisement(api, served));
  return response;
}

// A client cannot know which version of this request to use before it has asked. So one that we do not have is
// answered, and in the v0 layout, which every client reads. The range in it says what to try next.
void refuse_api_versions(const ApiTable& apis, const Exchange& exchange) {
  protocol::RequestHeader as_v0 = exchange.context().header;
  as_v0.version = 0;
  const protocol::ApiVersionsResponse response{.error_code = protocol::ErrorCode::unsupported_version,
                                               .api_keys = {advertisement(as_v0.api, apis.versions().at(as_v0.api))}};
  exchange.send_frame(response_frame(as_v0, response));
}

}  // namespace

void serve_api_versions(ApiTable& apis, protocol::Versions versions) {
  apis.serve<protocol::ApiVersionsRequest>(versions, std::bind_front(list_apis, std::cref(apis)));
  apis.intercept([&apis](protocol::ByteView body, const Exchange& exchange, const FrameHandler& next) {
    const protocol::RequestHeader& header = exchange.context().header;
    if (header.api != protocol::ApiKey::api_versions || apis.offers(header.api, header.version))
      return next(body, exchange);
    refuse_api_versions(apis, exchange);
  });
}

}  // namespace broker
