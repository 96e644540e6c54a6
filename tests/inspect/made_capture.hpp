// Makes a capture of connections that say what a test tells them to.
#pragma once

#include "protocol/reflect/compose.hpp"
#include "protocol/writer.hpp"
#include "tests/inspect/inspected.hpp"

namespace tester {

inline protocol::Bytes hex_bytes(std::string_view hex) { return protocol::from_hex(hex).value(); }

inline protocol::Bytes with_size(protocol::ByteView content) {
  protocol::Writer out;
  out.sized(protocol::LengthKind::int32, content);
  return out.bytes;
}

inline protocol::Bytes request_frame(const std::string& api, protocol::Version version, int id,
                                     const protocol::Json& client_id,
                                     const protocol::Json& body = protocol::Json::object()) {
  const protocol::MessageSchema& schema = *protocol::find_schema(api + "Request");
  return protocol::compose_request(
      schema, version,
      {{"RequestApiKey", schema.key}, {"RequestApiVersion", version}, {"CorrelationId", id}, {"ClientId", client_id}},
      body);
}

inline protocol::Bytes response_frame(const std::string& api, protocol::Version version, int id,
                                      const protocol::Json& body = protocol::Json::object()) {
  return protocol::compose_response(protocol::api_named(api).value(), version, {{"CorrelationId", id}}, body);
}

class MadeCapture {
 public:
  explicit MadeCapture(std::size_t kept_payload_bytes = SIZE_MAX) : kept_payload_bytes_(kept_payload_bytes) {
    out_.raw(hex_bytes("a1b2c3d4 0002 0004 00000000 00000000 00040000 00000065"));  // big-endian, raw IP
  }

  // What follows belongs to a new connection, which was open before the capture began.
  MadeCapture& join(Port server) {
    ports_ = {static_cast<Port>(ports_[0] + 1), server};
    sequences_ = {1, 1};
    return *this;
  }

  MadeCapture& connect(Port server) {
    join(server).sequences_ = {0, 0};
    return add(0, syn, {}).add(1, syn | ack, {});
  }

  MadeCapture& up(protocol::ByteView data) { return add(0, ack, data); }
  MadeCapture& down(protocol::ByteView data) { return add(1, ack, data); }

  Inspected inspect(std::optional<Port> port = {}) const {
    return inspected_content(protocol::as_text(out_.bytes), {.file = "made.pcap", .port = port});
  }

 private:
  static constexpr std::uint8_t syn = 0x02;
  static constexpr std::uint8_t ack = 0x10;

  MadeCapture& add(std::size_t from, std::uint8_t flags, protocol::ByteView data) {
    constexpr std::size_t header_bytes = 40;
    const protocol::ByteView kept = data.first(std::min(data.size(), kept_payload_bytes_));
    out_.integer<std::int64_t>(0);
    out_.integer<std::uint32_t>(header_bytes + kept.size());
    out_.integer<std::uint32_t>(header_bytes + data.size());
    out_.integer<std::uint16_t>(0x4500);
    out_.integer<std::uint16_t>(header_bytes + data.size());
    out_.raw(hex_bytes("00000000 4006 0000 7f000001 7f000001"));
    for (const std::size_t end : {from, 1 - from}) out_.integer(ports_.at(end));
    for (const std::size_t end : {from, 1 - from}) out_.integer(sequences_.at(end));
    out_.raw(protocol::Bytes{0x50, flags, 0xff, 0xff, 0, 0, 0, 0});
    out_.raw(kept);
    sequences_.at(from) += data.size() + ((flags & syn) != 0 ? 1 : 0);
    return *this;
  }

  std::size_t kept_payload_bytes_;
  protocol::Writer out_;
  std::array<Port, 2> ports_{50000, 0};
  std::array<std::uint32_t, 2> sequences_{};
};

// ">Metadata <Metadata"
inline std::string apis_shown(const Inspected& result) {
  std::string text;
  for (const protocol::Json& item : result.items) {
    text += text.empty() ? "" : " ";
    text += (item["direction"] == "request" ? ">" : "<") + item["api"].get<std::string>();
  }
  return text;
}

}  // namespace tester
