#include "tester/launch/prepared.hpp"

#include "protocol/record_batch.hpp"
#include "protocol/reflect/dissect.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

MetadataRecord read_metadata_record(ByteView bytes) {
  protocol::Reader value(bytes);
  value.unsigned_varint();  // the version of this framing
  const auto* schema =
      protocol::find_schema(protocol::Family::metadata_record, static_cast<std::int16_t>(value.unsigned_varint()));
  if (schema == nullptr) return {"", protocol::to_hex(bytes)};
  const auto version = static_cast<protocol::Version>(value.unsigned_varint());
  return {schema->name, protocol::dissect(*schema, version, value.rest()).body};
}

// Of a name that was used twice, the later id stays.
void note_topic_ids(ByteView segment, std::map<std::string, protocol::Uuid>& ids) {
  for (const auto& [type, fields] : metadata_records(segment)) {
    if (type == "TopicRecord") ids[fields["Name"]] = *protocol::Uuid::from_string(plain_text(fields["TopicId"]));
  }
}

void update_every_crc(Bytes& file) {
  ByteView rest = file;
  while (const auto batch = protocol::take_batch(rest)) {
    protocol::update_batch_crc(std::span(file).subspan(batch->data() - file.data(), batch->size()));
  }
}

}  // namespace

std::vector<MetadataRecord> metadata_records(ByteView segment) {
  std::vector<MetadataRecord> all;
  while (const auto batch = protocol::take_batch(segment)) {
    if (protocol::read_batch_header(*batch).has(protocol::batch_attribute::control)) continue;
    for (protocol::Reader records(batch->subspan(protocol::batch_layout::header_bytes)); records.remaining() > 0;)
      all.push_back(read_metadata_record(protocol::read_record(records).value.value_or(ByteView())));
  }
  return all;
}

std::map<std::string, Bytes> prepared_metadata(const CourseFiles& course, const StageCases& stage,
                                               const Symbols& symbols) {
  std::map<std::string, std::string> recorded;
  std::map<std::string, protocol::Uuid> recorded_ids;
  for (const std::string& path : course.list(prepared_folder(*stage.stage))) {
    const std::string& content = recorded[fs::path(path).filename()] = course.read(path);
    note_topic_ids(protocol::as_bytes(content), recorded_ids);
  }
  if (recorded.empty()) throw RigError(prepared_folder(*stage.stage) + " is missing: record the stage");

  const Symbols then(stage, symbols.owner(), recording_seed, {});
  std::map<std::string, Bytes> files;
  for (auto& [name, content] : recorded) {
    for (const auto& [symbol, value] : then.values()) {
      if (!symbol.starts_with("topic.") && !symbol.starts_with("group.") && !symbol.starts_with("text.")) continue;
      content = replaced(content, plain_text(value), plain_text(*symbols.find(symbol)));
      if (const auto id = recorded_ids.find(value); id != recorded_ids.end()) {
        const protocol::Uuid now = symbols.topic_id(symbol.substr(symbol.find('.') + 1));
        content = replaced(content, protocol::as_text(id->second.bytes), protocol::as_text(now.bytes));
      }
    }
    update_every_crc(files[name] = protocol::copy_of(protocol::as_bytes(content)));
  }
  return files;
}

}  // namespace tester
