// Acquiring 0-2 and 3-5, with one delivery count, is acquiring 0-5.
#include "tester/judge/normal_form.hpp"

namespace tester::normal_forms {
namespace {

bool continues_range(const Json& before, const Json& range) {
  const auto first = range["FirstOffset"].get<std::int64_t>();
  return before["DeliveryCount"] == range["DeliveryCount"] && first > 0 && before["LastOffset"] == first - 1;
}

}  // namespace

void share_ranges_joined(const Json& /*request*/, Json& reply) {
  for (Json& topic : reply["Responses"]) {
    for (Json& partition : topic["Partitions"]) {
      Json joined = Json::array();
      for (const Json& range : partition["AcquiredRecords"]) {
        if (!joined.empty() && continues_range(joined.back(), range)) {
          joined.back()["LastOffset"] = range["LastOffset"];
        } else {
          joined.push_back(range);
        }
      }
      partition["AcquiredRecords"] = std::move(joined);
    }
  }
}

}  // namespace tester::normal_forms
