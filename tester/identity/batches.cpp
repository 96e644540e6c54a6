#include "tester/identity/batches.hpp"

#include <fmt/format.h>

#include <deque>

#include "protocol/compression.hpp"
#include "tester/mapping.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr protocol::Timestamp usual_timestamp = 1'700'000'000'000;

// Past this a payload repeats itself, so that a capture of a large one packs small.
constexpr std::size_t drawn_payload_bytes = 61;

// Keeps the text that records point into.
class Payloads {
 public:
  Payloads(Seed seed, const std::string& name) : draw_(seed, name) {}

  std::optional<ByteView> next(std::int64_t size) {
    if (size < 0) return std::nullopt;
    const auto wanted = static_cast<std::size_t>(size);
    std::string& text = texts_.emplace_back(draw_.letters(std::min(wanted, drawn_payload_bytes)));
    while (text.size() < wanted) text += text.substr(0, wanted - text.size());
    return protocol::as_bytes(text);
  }

 private:
  Draw draw_;
  std::deque<std::string> texts_;
};

std::vector<protocol::Record> draw_records(const Mapping& spec, Payloads& payloads) {
  const Json timestamp_deltas = spec.list("timestamp_deltas");
  const Json offset_deltas = spec.list("offset_deltas");
  const auto listed =
      static_cast<std::int64_t>(std::max({timestamp_deltas.size(), offset_deltas.size(), std::size_t{1}}));
  std::vector<protocol::Record> records(spec.number("records").value_or(listed));
  for (std::size_t i = 0; i < records.size(); ++i) {
    protocol::Record& record = records[i];
    record.offset_delta =
        i < offset_deltas.size() ? offset_deltas[i].get<std::int32_t>() : static_cast<std::int32_t>(i);
    record.timestamp_delta =
        i < timestamp_deltas.size() ? timestamp_deltas[i].get<std::int64_t>() : static_cast<std::int64_t>(i);
    record.key = payloads.next(spec.number("key_bytes").value_or(6));
    record.value = payloads.next(spec.number("value_bytes").value_or(12));
    for (std::int64_t header = 0; header < spec.number("headers").value_or(0); ++header) {
      record.headers.push_back({protocol::as_text(*payloads.next(4)), payloads.next(5)});
    }
  }
  return records;
}

protocol::Codec codec_of(const Mapping& spec) {
  const std::string name = spec.text_or("codec", "none");
  using enum protocol::Codec;
  for (const protocol::Codec codec : {none, gzip, snappy, lz4, zstd}) {
    if (name == protocol::name_of(codec)) return codec;
  }
  if (name != "framed-snappy") {
    spec.refuse(fmt::format("there is no codec {}.{}", name,
                            suggestion(name, {"none", "gzip", "snappy", "framed-snappy", "lz4", "zstd"})));
  }
  return snappy;
}

protocol::BatchHeader header_of(const Mapping& spec, std::span<const protocol::Record> records) {
  protocol::BatchHeader header =
      protocol::describing({.leader_epoch = 0,
                            .attributes = static_cast<std::uint16_t>(codec_of(spec)),
                            .base_timestamp = spec.number("timestamp").value_or(usual_timestamp)},
                           records);
  const auto set = [&]<class Int>(const char* key, Int& field) {
    field = static_cast<Int>(spec.number(key).value_or(field));
  };
  set("base_offset", header.base_offset);
  set("leader_epoch", header.leader_epoch);
  set("magic", header.magic);
  set("attributes", header.attributes);
  set("last_offset_delta", header.last_offset_delta);
  set("max_timestamp", header.max_timestamp);
  set("producer_id", header.producer_id);
  set("producer_epoch", header.producer_epoch);
  set("base_sequence", header.base_sequence);
  set("record_count", header.record_count);
  return header;
}

void drop_last(Bytes& bytes, const Mapping& spec, const std::string& key) {
  const std::int64_t count = spec.number(key).value_or(0);
  if (count < 0 || count > std::ssize(bytes)) spec.refuse(fmt::format("\"{}\" is more than there is", key));
  bytes.resize(bytes.size() - count);
}

}  // namespace

Bytes build_case_batch(const Json& spec, Seed seed, const std::string& name) {
  const Json given = spec.is_number() ? Json{{"records", spec}} : spec.is_null() ? Json::object() : spec;
  const Mapping keys(
      given, "batch " + name,
      {"records",       "key_bytes", "value_bytes", "headers",        "timestamp",         "timestamp_deltas",
       "offset_deltas", "codec",     "producer_id", "producer_epoch", "base_sequence",     "base_offset",
       "leader_epoch",  "magic",     "attributes",  "record_count",   "last_offset_delta", "max_timestamp",
       "crc",           "flip",      "cut",         "cut_payload"});
  // Other payloads would compress to another size.
  const protocol::Codec codec = codec_of(keys);
  Payloads payloads(codec == protocol::Codec::none ? seed : recording_seed, name);
  const std::vector<protocol::Record> records = draw_records(keys, payloads);
  const Bytes plain = protocol::encode_records(records);
  Bytes payload =
      keys["codec"] == "framed-snappy" ? protocol::compress_framed_snappy(plain) : protocol::compress(codec, plain);
  drop_last(payload, keys, "cut_payload");

  Bytes batch = protocol::assemble_batch(header_of(keys, records), payload);
  if (const auto crc = keys.number("crc")) {
    protocol::store_big_endian(&batch[protocol::batch_layout::crc], static_cast<std::uint32_t>(*crc));
  }
  if (const auto flip = keys.number("flip")) {
    if (*flip < -std::ssize(batch) || *flip >= std::ssize(batch))
      keys.refuse(fmt::format("\"flip\" is outside its {} bytes", batch.size()));
    batch[*flip < 0 ? std::ssize(batch) + *flip : *flip] ^= 0xffU;
  }
  drop_last(batch, keys, "cut");
  return batch;
}

}  // namespace tester
