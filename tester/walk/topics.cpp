#include "tester/walk/topics.hpp"

#include "tester/text.hpp"

namespace tester::walk {

bool are_alike(const Topic& one, const Topic& other) {
  return one.pinned_name != other.pinned_name &&
         replaced(one.pinned_name, ".", "_") == replaced(other.pinned_name, ".", "_");
}

Topics::Topics() {
  for (const std::string symbol : {"a", "b", "c", "d"}) pool_.push_back({.symbol = symbol, .id = "$id." + symbol});
}

std::vector<Partition> Topics::partitions() {
  std::vector<Partition> existing;
  for (Topic& topic : pool_) {
    for (std::int32_t index = 0; index < std::ssize(topic.logs); ++index) existing.push_back({&topic, index});
  }
  return existing;
}

Topic& Topics::pick(Chooser& choose) {
  const std::size_t first = choose.below(pool_.size());
  const bool may_be_unknown = choose.one_in(6);
  for (std::size_t tried = 0; tried < pool_.size() && !may_be_unknown; ++tried) {
    if (Topic& topic = pool_[(first + tried) % pool_.size()]; topic.exists()) return topic;
  }
  return pool_[first];
}

// Partitions 1 and 11 meet where a name and an index are joined into one key: "log" 11 and "log1" 1.
Partition Topics::pick_partition(Chooser& choose) {
  Topic& topic = pick(choose);
  const auto count = static_cast<std::int32_t>(std::max<std::size_t>(topic.logs.size(), 1));
  const std::int32_t index = choose.among({0, 0, 0, 1, 1, 2, count - 1}) % count;
  return {&topic, choose.one_in(16) ? count : index};
}

bool Topics::collides(const Topic& topic) const {
  return std::ranges::any_of(pool_, [&](const Topic& other) { return other.exists() && are_alike(other, topic); });
}

}  // namespace tester::walk
