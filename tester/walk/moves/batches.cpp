#include "tester/walk/moves/batches.hpp"

#include "tester/identity/batches.hpp"

namespace tester::walk {

std::int64_t usual_timestamp(const Topic& topic) {
  return topic.configs.contains("message.timestamp.after.max.ms") ? future_timestamp : first_timestamp;
}

Json clock_rule(const std::string& field) {
  return {{"field", field},     {"is", "chosen"},
          {"except", just(-1)}, {"min", earliest_clock_time},
          {"varies", true},     {"reason", "It is the broker's clock, in milliseconds since 1970."}};
}

Json draw_batch(Chooser& choose, const Topic& topic) {
  const std::int32_t records = choose.among({1, 2, 3, 5});
  Json spec{{"records", records}};
  if (const int bytes = choose.among({12, 12, 12, 12, 0, -1, 70, 200}); bytes != 12) spec["value_bytes"] = bytes;
  if (choose.one_in(6) && topic.config("cleanup.policy").find("compact") == std::string::npos) spec["key_bytes"] = -1;
  if (choose.one_in(6)) spec["headers"] = 2;
  if (const std::int64_t time = usual_timestamp(topic) + 100 * choose.below(10); time != first_timestamp)
    spec["timestamp"] = time;
  if (choose.one_in(3) && records == 3) spec["timestamp_deltas"] = {0, 100, 50};
  return spec;
}

Json draw_odd_batch(const Walk& walk, Chooser& choose, const Topic& topic) {
  constexpr std::int64_t centuries = 20'000'000'000'000;
  Json spec = draw_batch(choose, topic);
  if (choose.one_in(3) && walk.teaches("compression")) {
    // What drawn letters compress to depends on the case's name, so these records have none, and their size is known.
    spec.erase("headers");
    spec.update({{"codec", choose.among({"gzip", "snappy", "framed-snappy", "lz4", "zstd"})},
                 {"key_bytes", 0},
                 {"value_bytes", 0}});
  }
  if (choose.one_in(6)) spec["key_bytes"] = choose.among({-1, -1, 0});
  if (choose.one_in(4)) spec["timestamp"] = choose.among({ancient_timestamp, ancient_timestamp, future_timestamp});
  if (choose.one_in(3)) {
    const std::int64_t to_ancient = ancient_timestamp - spec.value("timestamp", first_timestamp);
    Json& deltas = spec["timestamp_deltas"] = Json::array();
    for (int record = 0; record < spec["records"].get<int>(); ++record)
      deltas.push_back(choose.among<std::int64_t>({0, 0, 50, 50, 101, 400, -100, -100, to_ancient, centuries}));
    // A record without a time, but not a whole batch, whose segment would be aged by the clock.
    if (choose.one_in(4) && deltas.size() > 1) deltas.back() = no_timestamp - spec.value("timestamp", first_timestamp);
  }
  if (choose.one_in(5)) spec["max_timestamp"] = usual_timestamp(topic) + choose.among({0, 5'000, -5'000});
  if (choose.one_in(10)) spec["leader_epoch"] = -1;
  return spec;
}

void spoil_batch(Chooser& choose, Json& spec) {
  const int records = spec["records"];
  spec.update(choose.among<Json>({{{"flip", -2}},
                                  {{"flip", 18}},
                                  {{"flip", 34}},
                                  {{"base_offset", 5}},
                                  {{"cut", 3}},
                                  {{"last_offset_delta", records}},
                                  {{"last_offset_delta", records}, {"flip", -2}},
                                  {{"record_count", records + 1}, {"last_offset_delta", records}},
                                  {{"record_count", records - 1}, {"last_offset_delta", records - 2}},
                                  spec.contains("codec") ? Json{{"crc", 1}} : Json{{"attributes", 0x20}},
                                  spec.contains("codec") ? Json{{"cut", 1}} : Json{{"cut_payload", 2}}}));
}

StoredBatch picture_of(const Json& spec, const Log& log) {
  StoredBatch batch{.base_offset = log.end(),
                    .records = spec["records"],
                    .bytes = static_cast<std::int32_t>(build_case_batch(spec, recording_seed, "").size()),
                    .producer_id = spec.value("producer_id", std::int64_t{-1}),
                    .producer_epoch = spec.value("producer_epoch", -1),
                    .base_sequence = spec.value("base_sequence", -1)};
  for (std::int32_t at = 0; at < batch.records; ++at) {
    const auto delta = spec.contains("timestamp_deltas") ? spec["timestamp_deltas"][at].get<std::int64_t>() : at;
    batch.times.push_back(spec.value("timestamp", first_timestamp) + delta);
  }
  return batch;
}

const StoredBatch& note_stored(Log& log, const Json& spec) { return log.batches.emplace_back(picture_of(spec, log)); }

}  // namespace tester::walk
