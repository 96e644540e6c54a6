#include "tests/faulty/proxy/message.hpp"

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"

namespace faulty {
namespace {

Json fields_of(const protocol::Dissection& dissection) {
  if (dissection.error) return nullptr;
  Json fields = dissection.body;
  fields["Header"] = dissection.header;
  return fields;
}

}  // namespace

Message Message::request(Bytes frame) {
  const std::int32_t key_and_version = int32_at(frame, protocol::frame_size_bytes);
  Message message{.api = protocol::ApiKey{static_cast<std::int16_t>(key_and_version >> 16)},
                  .layout = static_cast<protocol::Version>(key_and_version),
                  .correlation_id = int32_at(frame, request_id_position)};
  message.frame = std::move(frame);
  message.fields = fields_of(message.dissect());
  return message;
}

Message Message::reply(Bytes frame, const Message& request) {
  Message message{.is_request = false,
                  .api = request.api,
                  .layout = protocol::response_layout(request.api, request.layout, frame),
                  .correlation_id = request.correlation_id};
  message.frame = std::move(frame);
  message.fields = fields_of(message.dissect());
  if (!message.fields.is_null()) message.fields["Request"] = request.fields;
  return message;
}

protocol::Dissection Message::dissect() const {
  return is_request ? protocol::dissect_request(frame) : protocol::dissect_response(api, layout, frame);
}

void Message::encode() {
  Json body = fields;
  body.erase("Header");
  body.erase("Request");
  const Json& header = fields.at("Header");
  frame = is_request ? protocol::compose_request(*protocol::request_schema(api), layout, header, body)
                     : protocol::compose_response(api, layout, header, body);
}

std::optional<Bytes> take_frame(Bytes& buffer) {
  if (buffer.size() < protocol::frame_size_bytes) return std::nullopt;
  const std::int32_t size = int32_at(buffer, 0);
  const auto end =
      static_cast<std::ptrdiff_t>(protocol::frame_size_bytes) + (size > max_frame_bytes ? 0 : std::max(size, 0));
  if (std::ssize(buffer) < end) return std::nullopt;
  Bytes frame(buffer.begin(), buffer.begin() + end);
  buffer.erase(buffer.begin(), buffer.begin() + end);
  return frame;
}

void correct_size(Bytes& frame) {
  protocol::store_big_endian(frame.data(), static_cast<std::int32_t>(frame.size() - protocol::frame_size_bytes));
}

std::int32_t int32_at(ByteView frame, std::size_t position) {
  return frame.size() < position + 4 ? 0 : protocol::load_big_endian<std::int32_t>(&frame[position]);
}

}  // namespace faulty
