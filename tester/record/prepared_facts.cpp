#include "tester/record/prepared_facts.hpp"

#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "protocol/reflect/dissect.hpp"
#include "tester/json.hpp"
#include "tester/launch/partition_files.hpp"

namespace tester {
namespace {

bool is_housekeeping(std::string_view record) {
  return record == "NoOpRecord" || record == "PartitionChangeRecord" || record.find("Broker") != record.npos ||
         record.find("Controller") != record.npos;
}

// `topic_names` is by id.
std::optional<std::string> fact_of(ByteView record, std::map<std::string, Json>& topic_names) {
  protocol::Reader value(record);
  value.unsigned_varint();  // the version of this framing
  const auto* schema =
      protocol::find_schema(protocol::Family::metadata_record, static_cast<std::int16_t>(value.unsigned_varint()));
  if (schema == nullptr) return protocol::to_hex(record);
  if (is_housekeeping(schema->name)) return std::nullopt;
  const auto version = static_cast<protocol::Version>(value.unsigned_varint());
  Json fields = protocol::dissect(*schema, version, value.rest()).body;
  if (schema->name == "TopicRecord") topic_names[plain_text(fields["TopicId"])] = fields["Name"];
  if (fields.contains("TopicId")) fields["TopicId"] = topic_names[plain_text(fields["TopicId"])];
  return fmt::format("{} {}", schema->name, to_text(fields));
}

}  // namespace

std::set<std::string> prepared_facts(const fs::path& folder) {
  std::set<std::string> facts;
  std::map<std::string, Json> topic_names;
  for (const auto& [name, content] : read_partition_files(folder, {""})) {
    ByteView rest = content;
    while (const auto batch = protocol::take_batch(rest)) {
      const bool is_control = protocol::read_batch_header(*batch).has(protocol::batch_attribute::control);
      protocol::Reader records(batch->subspan(protocol::batch_layout::header_bytes));
      while (!is_control && records.remaining() > 0) {
        if (auto fact = fact_of(protocol::read_record(records).value.value_or(ByteView()), topic_names))
          facts.insert(std::move(*fact));
      }
    }
  }
  return facts;
}

}  // namespace tester
