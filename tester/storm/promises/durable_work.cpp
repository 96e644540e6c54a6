#include <fmt/format.h>

#include "tester/storm/promises/deliveries.hpp"
#include "tester/storm/promises/durability.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/one_order.hpp"

namespace tester::storms {

Finding check_finished_records(const History& history) {
  const Deliveries all = read_deliveries(history);
  for (const auto& [record, life] : all.records) {
    const auto finish = std::ranges::find_if(life.acknowledgements, &Acknowledgement::has_finished_it);
    if (finish == life.acknowledgements.end()) continue;
    for (const Delivery& delivery : life.deliveries) {
      if (finish->by->precedes(*delivery.fetch)) return comes_again(record, *finish->by, *delivery.fetch);
    }
  }
  return std::nullopt;
}

Finding check_sequence_goes_on(const Operation& operation) {
  using enum protocol::ErrorCode;
  const protocol::ErrorCode error = reply_error(operation);
  if (error != out_of_order_sequence_number && error != invalid_producer_epoch) return std::nullopt;
  return Breach{
      "After a restart, a producer's last batch is known as a repeat, and its next batch is accepted.",
      fmt::format("{} {}, though {} had skipped no batch", operation.name(), outcome_words(error), operation.client),
      {&operation}};
}

}  // namespace tester::storms
