#include "tester/inspect/frames.hpp"

#include <fmt/format.h>

#include "tester/inspect/field_reader.hpp"
#include "tester/inspect/message_labels.hpp"

namespace tester {
namespace {

std::string api_name_or_key(protocol::ApiKey api) {
  const std::string_view name = known_api(api).name;
  return name.empty() ? fmt::format("API {}", static_cast<int>(api)) : std::string(name);
}

std::string why_not_decoded(const AskedFor& asked) {
  const KnownApi api = known_api(asked.api);
  if (api.name.empty())
    return fmt::format("the body is not decoded, as no API has the key {}", static_cast<int>(api.key));
  return fmt::format("the body is not decoded, as only versions {} to {} of {} are known", api.versions.first,
                     api.versions.last, api.name);
}

void walk_sasl_token(protocol::ByteView known, const LabelSink& sink) {
  FieldReader fields(protocol::Reader(known), "", sink);
  fields.integer<std::int32_t>("Size");
  fields.payload("Token", fields.in().remaining());
}

ListedItem sasl_token_item(const SeenFrame& frame) {
  return {.title = frame.is_request ? "→ SASL token" : "← SASL token in answer",
          .facts = {{"direction", frame.is_request ? "request" : "response"},
                    {"api", "SASL token"},
                    {"version", nullptr},
                    {"correlation_id", nullptr}},
          .walk = [frame](const LabelSink& sink) { walk_sasl_token(frame.known(), sink); }};
}

ListedItem message_item(const SeenFrame& frame) {
  const std::string_view direction = frame.is_request ? "request" : "response";
  const protocol::FrameLayout layout = frame.layout();
  const std::string not_decoded = layout.body == nullptr ? why_not_decoded(frame.asked) : "";
  return {
      .title = fmt::format("{} {} {} #{}", frame.is_request ? "→" : "←", api_and_version(frame.asked), direction,
                           frame.asked.correlation_id),
      .facts = {{"direction", direction},
                {"api", api_name_or_key(frame.asked.api)},
                {"version", frame.asked.version},
                {"correlation_id", frame.asked.correlation_id}},
      .not_decoded = not_decoded,
      .walk = [=](const LabelSink& sink) { walk_frame(layout, frame.bytes, frame.known_bytes, sink, not_decoded); }};
}

}  // namespace

std::optional<std::size_t> declared_frame_bytes(protocol::ByteView start, bool may_be_sasl_token) {
  if (start.size() < protocol::frame_size_bytes) return std::nullopt;
  const std::size_t size = protocol::frame_size_bytes + protocol::load_big_endian<std::uint32_t>(start.data());
  if ((size < response_start_bytes && !may_be_sasl_token) || size > max_inspected_frame_bytes) return std::nullopt;
  return size;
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

protocol::FrameLayout SeenFrame::layout() const {
  return is_request ? layout_of_request(asked.api, asked.version) : layout_of_response(asked.api, asked.version, bytes);
}

ListedItem frame_item(const SeenFrame& frame) {
  const std::size_t size = declared_frame_bytes(frame.bytes).value_or(frame.bytes.size());
  ListedItem item = frame.asked.is_sasl_token ? sasl_token_item(frame) : message_item(frame);
  item.bytes = frame.bytes;
  item.is_frame = true;
  item.facts["bytes"] = size;
  if (frame.known_bytes < frame.bytes.size()) {
    item.title += fmt::format(", only {} of its {} bytes", frame.known_bytes, size);
    item.facts["known_bytes"] = frame.known_bytes;
  }
  return item;
}

}  // namespace tester
