#include "tester/judge/kafka_reply.hpp"

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/judge/records.hpp"

namespace tester {
namespace {

// Each takes what the fixture says and, where the broker's reply has one, the value at the same place in it.
class Rebuilder {
 public:
  Rebuilder(protocol::Version version, Symbols& symbols) : version_(version), symbols_(symbols) {}

  Json rebuild_struct(std::span<const protocol::FieldSchema> fields, const Json& described, const Json& brokers) {
    Json value = object_with_room(described.size());
    for (const auto& item : described.items()) {
      const protocol::FieldSchema& field = *protocol::find_field(fields, item.key());
      value[item.key()] =
          rebuild_field(field, item.value(), brokers.contains(item.key()) ? brokers[item.key()] : none_);
    }
    return value;
  }

 private:
  Json rebuild_field(const protocol::FieldSchema& field, const Json& described, const Json& brokers) {
    if (described.is_null()) return described;
    if (described == any_value) return brokers.is_null() ? protocol::default_value(field, version_) : brokers;
    if (!field.is_array) return rebuild_entry(field, described, brokers);
    Json entries = Json::array();
    for (std::size_t i = 0; i < described.size(); ++i) {
      entries.push_back(rebuild_entry(field, described[i], i < brokers.size() ? brokers[i] : none_));
    }
    return entries;
  }

  Json rebuild_entry(protocol::FieldSchema field, const Json& described, const Json& brokers) {
    if (field.type == protocol::FieldType::structure) return rebuild_struct(field.members, described, brokers);
    if (field.type == protocol::FieldType::records) return protocol::to_hex(rebuild_records(described, symbols_));
    field.is_array = false;
    if (std::optional<Json> known = symbols_.try_resolve(described)) return std::move(*known);
    return brokers.is_null() ? protocol::default_value(field, version_) : brokers;
  }

  protocol::Version version_;
  Symbols& symbols_;
  const Json none_;
};

}  // namespace

Bytes rebuild_kafka_reply(const Json& expected, const Event& event, Symbols& symbols) {
  const Request& request = *event.request;
  if (expected.contains("bytes")) {
    Bytes bytes = *protocol::from_hex(plain_text(expected["bytes"]));
    if (request.schema != nullptr && bytes.size() >= protocol::frame_size_bytes + sizeof request.correlation_id) {
      protocol::store_big_endian(&bytes[protocol::frame_size_bytes], request.correlation_id);
    }
    return bytes;
  }
  if (!expected.contains("body")) return {};
  const protocol::Version layout = expected.value("layout", request.version);
  const Json body = Rebuilder(layout, symbols)
                        .rebuild_struct(protocol::response_schema(request.api())->fields, expected["body"],
                                        event.reply.error ? Json() : event.reply.body);
  return protocol::compose_response(request.api(), layout, {{"CorrelationId", request.correlation_id}}, body);
}

}  // namespace tester
