#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/one_order.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {

Finding check_validation(const History& history) {
  for (const Operation& produce : history.operations) {
    if (!produce.is(protocol::ApiKey::produce)) continue;
    for (const auto& [partition, asked, answer] : partitions_of(produce, history)) {
      if (answer == nullptr) continue;
      const Bytes batch = records_in(*asked);
      const bool is_sound = protocol::compute_batch_crc(batch) == protocol::read_batch_header(batch).crc;
      const protocol::ErrorCode error = error_in(*answer);
      if (error == (is_sound ? protocol::ErrorCode::none : protocol::ErrorCode::corrupt_message)) continue;
      return Breach{"A batch is judged by its own bytes, whatever other clients send meanwhile.",
                    fmt::format("in {}, {} {} with a batch whose CRC is {}", partition.name(), produce.name(),
                                outcome_words(error), is_sound ? "right" : "wrong"),
                    {&produce}};
    }
  }
  return std::nullopt;
}

}  // namespace tester::storms
