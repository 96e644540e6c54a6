// Opens and closes a log as a node does.
#include "tests/log/log_fixture.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <fstream>

#include "protocol/compression.hpp"

namespace broker {

protocol::Bytes batch_of(const BatchShape& shape) {
  const protocol::Bytes value(shape.value_bytes, 'v');
  std::vector<protocol::Record> records;
  records.reserve(shape.records);
  for (int i = 0; i < shape.records; ++i) records.push_back({i, i, protocol::as_bytes("sixkey"), value});
  const protocol::BatchHeader header{.attributes = static_cast<std::uint16_t>(shape.codec),
                                     .base_timestamp = shape.timestamp,
                                     .producer_id = shape.producer,
                                     .producer_epoch = shape.epoch,
                                     .base_sequence = shape.sequence};
  return assemble_batch(describing(header, records), compress(shape.codec, encode_records(records)));
}

protocol::Bytes bytes_of(const protocol::Records& records) {
  const auto* range = std::get_if<protocol::FileRange>(&records);
  if (range == nullptr) return protocol::copy_of(view_of(records));
  protocol::Bytes bytes(range->size);
  EXPECT_EQ(::pread(*range->descriptor, bytes.data(), bytes.size(), static_cast<off_t>(range->position)), range->size);
  return bytes;
}

std::vector<protocol::Offset> base_offsets_in(const protocol::Records& records) {
  const protocol::Bytes bytes = bytes_of(records);
  std::vector<protocol::Offset> offsets;
  for (protocol::ByteView rest = bytes; const auto batch = protocol::take_batch(rest);) {
    offsets.push_back(protocol::read_batch_header(*batch).base_offset);
  }
  return offsets;
}

void LogOnDisk::start() {
  spdlog::set_level(spdlog::level::off);
  logs.emplace(root());
  logs->read_checkpoints();
  logs->begin_recovery();
  log = &logs->open("orders-0", topic_id, config);
}

void LogOnDisk::stop_cleanly() {
  logs->close();
  kill();
}

// No destructor writes anything, so dropping the objects is what a kill does.
void LogOnDisk::kill() {
  log = nullptr;
  logs.reset();
}

void LogOnDisk::delete_before(protocol::Offset offset) {
  log->advance_start(offset);
  logs->note_start_offset(*log);
  logs->save_start_offsets();
}

std::string LogOnDisk::file(protocol::Offset offset, std::string_view suffix) const {
  return offset_file(root() + "/orders-0", offset, suffix);
}

std::vector<protocol::Offset> LogOnDisk::files(std::string_view suffix) const {
  OpenFiles none(1);
  return PartitionDirectory(none, root() + "/orders-0").offsets_of(suffix);
}

void LogOnDisk::overwrite(const std::string& path, Position position, std::string_view bytes) const {
  std::fstream(path, std::ios::in | std::ios::out | std::ios::binary).seekp(static_cast<std::streamoff>(position))
      << bytes;
}

}  // namespace broker
