#include "tester/inspect/frames.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tester {
namespace {

std::string api_name_or_key(protocol::ApiKey api) {
  const std::string_view name = protocol::name_of(api);
  return name.empty() ? fmt::format("API {}", static_cast<int>(api)) : std::string(name);
}

}  // namespace

std::optional<std::size_t> declared_frame_bytes(protocol::ByteView start) {
  if (start.size() < protocol::frame_size_bytes) return std::nullopt;
  const std::size_t size = protocol::frame_size_bytes + protocol::load_big_endian<std::uint32_t>(start.data());
  if (size < response_start_bytes || size > max_inspected_frame_bytes) return std::nullopt;
  return size;
}

RequestLikeness request_likeness(protocol::ByteView start) {
  const std::size_t size = declared_frame_bytes(start).value_or(0);
  if (start.size() < request_start_bytes || size < request_start_bytes) return RequestLikeness::none;
  const AskedFor asked = asked_by(start).value_or(AskedFor{});
  const protocol::MessageSchema* schema = protocol::request_schema(asked.api);
  const auto id_length = protocol::load_big_endian<std::int16_t>(&start[request_start_bytes - 2]);
  const auto id_bytes = static_cast<std::size_t>(std::max<int>(id_length, 0));
  if (schema == nullptr || id_length < -1 || request_start_bytes + id_bytes > size) return RequestLikeness::none;
  const std::string_view client_id = protocol::as_text(start).substr(request_start_bytes, id_bytes);
  if (std::ranges::any_of(client_id, [](unsigned char letter) { return letter < ' '; })) return RequestLikeness::none;
  if (!schema->versions.contains(asked.version)) return RequestLikeness::unknown_version;
  return client_id.empty() ? RequestLikeness::anonymous : RequestLikeness::named;
}

std::optional<AskedFor> asked_by(protocol::ByteView request) {
  if (request.size() < request_start_bytes - 2) return std::nullopt;
  protocol::Reader in(request.subspan(protocol::frame_size_bytes));
  return AskedFor{protocol::ApiKey{in.integer<std::int16_t>()}, in.integer<protocol::Version>(),
                  in.integer<std::int32_t>()};
}

std::optional<std::int32_t> correlation_id_of_response(protocol::ByteView response) {
  if (response.size() < response_start_bytes) return std::nullopt;
  return protocol::load_big_endian<std::int32_t>(&response[protocol::frame_size_bytes]);
}

std::string api_and_version(const AskedFor& asked) {
  return fmt::format("{} v{}", api_name_or_key(asked.api), asked.version);
}

ListedItem frame_item(const SeenFrame& frame) {
  const std::string_view direction = frame.is_request ? "request" : "response";
  const std::size_t size = declared_frame_bytes(frame.bytes).value_or(frame.bytes.size());
  ListedItem item{.title = fmt::format("{} {} {} #{}", frame.is_request ? "→" : "←", api_and_version(frame.asked),
                                       direction, frame.asked.correlation_id),
                  .facts = {{"direction", direction},
                            {"api", api_name_or_key(frame.asked.api)},
                            {"version", frame.asked.version},
                            {"correlation_id", frame.asked.correlation_id},
                            {"bytes", size}},
                  .bytes = frame.bytes,
                  .is_frame = true};
  if (frame.known_bytes < frame.bytes.size()) {
    item.title += fmt::format(", only {} of its {} bytes", frame.known_bytes, size);
    item.facts["known_bytes"] = frame.known_bytes;
  }
  item.walk = [frame](const LabelSink& sink) {
    if (frame.is_request) return walk_request(frame.bytes, frame.known_bytes, sink);
    walk_response(frame.asked.api, frame.asked.version, frame.bytes, frame.known_bytes, sink);
  };
  return item;
}

}  // namespace tester
