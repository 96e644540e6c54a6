#include "tester/judge/records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/record_batch.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

namespace layout = protocol::batch_layout;

bool is_leader_epoch(std::size_t position) { return position >= layout::leader_epoch && position < layout::magic; }

std::string_view batch_field_at(std::size_t position) {
  constexpr std::pair<std::size_t, std::string_view> fields[] = {{layout::header_bytes, "records"},
                                                                 {layout::record_count, "record count"},
                                                                 {layout::base_sequence, "BaseSequence"},
                                                                 {layout::producer_epoch, "ProducerEpoch"},
                                                                 {layout::producer_id, "ProducerId"},
                                                                 {layout::max_timestamp, "MaxTimestamp"},
                                                                 {layout::base_timestamp, "BaseTimestamp"},
                                                                 {layout::last_offset_delta, "LastOffsetDelta"},
                                                                 {layout::attributes, "Attributes"},
                                                                 {layout::crc, "CRC"},
                                                                 {layout::magic, "Magic"},
                                                                 {layout::leader_epoch, "PartitionLeaderEpoch"},
                                                                 {layout::length, "BatchLength"},
                                                                 {layout::base_offset, "BaseOffset"}};
  return std::ranges::find_if(fields, [&](const auto& field) { return field.first <= position; })->second;
}

// The whole batch, even where the entry says that only part of it was sent.
Bytes rebuild_batch(const Json& entry, Symbols& symbols) {
  if (entry.contains("hex")) return *protocol::from_hex(plain_text(entry["hex"]));
  Bytes batch = symbols.batch(entry["batch"]);
  protocol::store_big_endian<protocol::Offset>(&batch[layout::base_offset], entry.value("BaseOffset", Json(0)));
  if (entry.contains("Attributes"))
    protocol::store_big_endian<std::uint16_t>(&batch[layout::attributes], entry["Attributes"]);
  if (entry.contains("MaxTimestamp")) {
    protocol::store_big_endian<protocol::Timestamp>(&batch[layout::max_timestamp],
                                                    symbols.resolve(entry["MaxTimestamp"]));
  }
  if (entry.contains("Attributes") || entry.contains("MaxTimestamp")) protocol::update_batch_crc(batch);
  return batch;
}

// The first position below both sizes at which they differ. A wrong field makes the CRC wrong too, and says more.
std::optional<std::size_t> first_wrong_byte(ByteView expected, ByteView actual, bool any_leader_epoch) {
  std::optional<std::size_t> in_crc;
  for (std::size_t at = 0; at < std::min(expected.size(), actual.size()); ++at) {
    if (expected[at] == actual[at] || (any_leader_epoch && is_leader_epoch(at))) continue;
    if (at < layout::crc || at >= layout::attributes) return at;
    in_crc = in_crc.value_or(at);
  }
  return in_crc;
}

// A broker sets the leader epoch of a batch that it appends. It has no cause to touch a seeded one's. Batches with
// empty keys and values can be twins, and then a fixture may name either.
bool was_produced(const Json& entry, const Symbols& symbols) {
  if (!entry.contains("batch") || symbols.find(seed_was_produced) != nullptr) return true;
  const Bytes& batch = symbols.built_batches().at(plain_text(entry["batch"]));
  const std::vector<const SendStep*> sends = symbols.owner().sends();
  return std::ranges::any_of(symbols.built_batches(), [&](const auto& built) {
    const auto sends_it = [&](const SendStep* send) {
      return std::ranges::count(send->symbols, "batch." + built.first) > 0;
    };
    return built.second == batch && std::ranges::any_of(sends, sends_it);
  });
}

Json bound_symbol_for(protocol::Timestamp time, const Symbols& symbols) {
  for (const auto& [symbol, value] : symbols.values()) {
    if (symbol.starts_with("bound.") && value == time) return "$" + symbol;
  }
  return time;
}

// What must be set in `sent` for it to become `recorded`, which may be cut short.
Json changes_to(const std::string& name, ByteView sent, ByteView recorded, const Symbols& symbols) {
  Json entry{{"batch", name}};
  if (recorded.size() >= layout::length)
    entry["BaseOffset"] = protocol::load_big_endian<protocol::Offset>(recorded.data());
  if (recorded.size() >= layout::header_bytes) {
    const protocol::BatchHeader before = protocol::read_batch_header(sent);
    const protocol::BatchHeader after = protocol::read_batch_header(recorded);
    if (after.attributes != before.attributes) entry["Attributes"] = after.attributes;
    if (after.max_timestamp != before.max_timestamp)
      entry["MaxTimestamp"] = bound_symbol_for(after.max_timestamp, symbols);
  }
  if (recorded.size() < sent.size()) entry["bytes"] = recorded.size();
  return entry;
}

Json describe_batch(ByteView recorded, Symbols& symbols) {
  for (const auto& [name, sent] : symbols.built_batches()) {
    if (sent.size() < std::max(recorded.size(), layout::header_bytes)) continue;
    Json entry = changes_to(name, sent, recorded, symbols);
    if (!first_wrong_byte(rebuild_batch(entry, symbols), recorded, true)) return entry;
  }
  return {{"hex", protocol::to_hex(recorded)}};
}

}  // namespace

std::string offsets_of(ByteView batches) {
  std::vector<std::string> ranges;
  while (const auto batch = protocol::take_batch(batches)) {
    const protocol::BatchHeader header = protocol::read_batch_header(*batch);
    const auto last =
        static_cast<protocol::Offset>(static_cast<std::uint64_t>(header.base_offset) + header.last_offset_delta);
    ranges.push_back(header.last_offset_delta == 0 ? std::to_string(last)
                                                   : fmt::format("{}-{}", header.base_offset, last));
  }
  const std::size_t count = ranges.size();
  if (count > 6) ranges = {ranges[0], ranges[1], "…", ranges.back()};
  std::string text = count == 0
                         ? "no batch"
                         : fmt::format("{} (offsets {})", counted(count, "batch", "batches"), fmt::join(ranges, ", "));
  return batches.empty() ? text : fmt::format("{} and {} more", text, counted(batches.size(), "byte"));
}

Json describe_records(ByteView recorded, Symbols& symbols) {
  Json entries = Json::array();
  while (const auto batch = protocol::take_batch(recorded)) entries.push_back(describe_batch(*batch, symbols));
  if (!recorded.empty()) entries.push_back(describe_batch(recorded, symbols));
  return entries;
}

Bytes rebuild_records(const Json& described, Symbols& symbols) {
  Bytes bytes;
  for (const Json& entry : described) {
    const Bytes batch = rebuild_batch(entry, symbols);
    protocol::append(bytes, ByteView(batch).first(entry.value("bytes", batch.size())));
  }
  return bytes;
}

std::optional<RecordsDifference> compare_records(const Json& described, ByteView actual, Comparison is,
                                                 Symbols& symbols) {
  std::size_t position = 0;
  const auto other_batches = [&](std::optional<std::size_t> first_wrong = std::nullopt) {
    return RecordsDifference{
        fmt::format("holds {}; Kafka's holds {}", offsets_of(actual), offsets_of(rebuild_records(described, symbols))),
        first_wrong};
  };
  for (std::size_t index = 0; index < described.size(); ++index) {
    const Json& entry = described[index];
    const Bytes batch = rebuild_batch(entry, symbols);
    const ByteView rest = actual.subspan(position);
    const bool is_cut = entry.contains("bytes");
    // So few bytes do not tell which batch Kafka had begun.
    const bool is_unknown = is_cut && entry["bytes"] < layout::attributes;
    if (const auto wrong = first_wrong_byte(batch, rest, was_produced(entry, symbols)); wrong && !is_unknown) {
      if (*wrong < layout::leader_epoch) return other_batches(position + *wrong);
      return RecordsDifference{
          fmt::format("differs from Kafka's at byte {}, in the {} of batch {}: {:02x}, where Kafka has {:02x}",
                      position + *wrong, batch_field_at(*wrong), index + 1, rest[*wrong], batch[*wrong]),
          position + *wrong};
    }
    if (is_cut) {
      ByteView whole = rest;
      if (protocol::take_batch(whole) && is != Comparison::at_least) return other_batches();
      return std::nullopt;
    }
    if (rest.size() < batch.size())
      return is == Comparison::at_most && index > 0 ? std::nullopt : std::optional(other_batches());
    position += batch.size();
  }
  if (position < actual.size() && is != Comparison::at_least) return other_batches();
  return std::nullopt;
}

}  // namespace tester
