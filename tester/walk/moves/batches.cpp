#include "tester/walk/moves/batches.hpp"

#include "tester/identity/batches.hpp"

namespace tester::walk {

Json draw_batch(Chooser& choose, const Topic& topic) {
  const std::int32_t records = choose.among({1, 2, 3, 5});
  Json spec{{"records", records}};
  if (const int bytes = choose.among({12, 12, 12, 12, 0, -1, 70, 200}); bytes != 12) spec["value_bytes"] = bytes;
  if (choose.one_in(6) && topic.config("cleanup.policy").find("compact") == std::string::npos) spec["key_bytes"] = -1;
  if (choose.one_in(6)) spec["headers"] = 2;
  if (const int later = choose.below(10); later > 0) spec["timestamp"] = first_timestamp + 100 * later;
  if (choose.one_in(3) && records == 3) spec["timestamp_deltas"] = {0, 100, 50};
  return spec;
}

const StoredBatch& note_stored(Log& log, const Json& spec) {
  const auto bytes = static_cast<std::int32_t>(build_case_batch(spec, recording_seed, "").size());
  return log.batches.emplace_back(StoredBatch{log.end(), spec["records"], bytes});
}

}  // namespace tester::walk
