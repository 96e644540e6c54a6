// Kafka moves the start and reads it for the reply in two steps. So a LowWatermark may be above the offset that was
// asked for, and these replies are held only to bounds.
#include <fmt/format.h>

#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/one_order.hpp"
#include "tester/storm/promises/retries.hpp"
#include "tester/storm/promises/rising_bound.hpp"

namespace tester::storms {
namespace {

constexpr const char* promise_of_a_rising_start = "A log's start never goes back.";

struct ShownStart {
  const Operation* by = nullptr;
  protocol::Offset start = 0;
  std::optional<protocol::Offset> served_from;  // of a fetch
};

Finding check_starts(const TopicPartition& partition, const std::vector<ShownStart>& starts) {
  std::vector<RisingBound::Point> points;
  for (const ShownStart& each : starts) points.push_back({each.by->answered, each.start, each.by});
  const RisingBound shown(0, std::move(points), false);
  for (const auto& [by, start, served_from] : starts) {
    const RisingBound::Point& earlier = shown.before(by->sent);
    const protocol::Offset lowest = std::min(start, served_from.value_or(start));
    if (lowest >= earlier.value) continue;
    return Breach{
        promise_of_a_rising_start,
        fmt::format("in {}, {} {} {}, though the start had been at {} before it was sent", partition.name(), by->name(),
                    lowest == start ? "showed the start at" : "was served from offset", lowest, earlier.value),
        {by, earlier.witness}};
  }
  return std::nullopt;
}

}  // namespace

Finding check_log_start(const History& history) {
  std::map<TopicPartition, std::vector<ShownStart>> starts;
  for (const Operation& operation : history.operations) {
    const bool is_deletion = operation.is(protocol::ApiKey::delete_records);
    for (const auto& [partition, asked, answer] : partitions_of(operation, history)) {
      if (answer == nullptr) continue;
      const protocol::ErrorCode error = error_in(*answer);
      ShownStart shown{&operation, answer->at(is_deletion ? "LowWatermark" : "LogStartOffset")};
      if (is_deletion && (error != protocol::ErrorCode::none || asked->at("Offset") > shown.start)) {
        return Breach{"DeleteRecords moves the start up to any offset that the log has reached.",
                      fmt::format("in {}, {} {}, with the low watermark {}", partition.name(), operation.name(),
                                  outcome_words(error), shown.start),
                      {&operation}};
      }
      if (asked->contains("FetchOffset")) shown.served_from = asked->at("FetchOffset").get<protocol::Offset>();
      if (error == protocol::ErrorCode::none) starts[partition].push_back(shown);
    }
  }
  for (const auto& [partition, list] : starts) {
    if (Finding found = check_starts(partition, list)) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
