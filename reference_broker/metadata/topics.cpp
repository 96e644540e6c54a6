// Keeps topics findable by name and by id.
#include "reference_broker/metadata/topics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace broker {

bool is_legal_topic_name(std::string_view name) {
  // 255 bytes is the longest name of a file, which leaves room for a dash and five digits of a partition.
  constexpr std::size_t max_name_bytes = 249;
  const auto legal = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' || c == '_' ||
           c == '-';
  };
  return !name.empty() && name.size() <= max_name_bytes && name != "." && name != ".." &&
         std::ranges::all_of(name, legal);
}

const Partition* Topic::partition(protocol::PartitionIndex index) const {
  if (index < 0 || std::cmp_greater_equal(index, partitions.size())) return nullptr;
  return &partitions[static_cast<std::size_t>(index)];
}

const Topic* Topics::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : &found->second;
}

const Topic* Topics::find(const protocol::TopicId& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

void Topics::add_topic(const std::string& name, const protocol::TopicId& id) {
  if (!is_legal_topic_name(name)) throw std::runtime_error(fmt::format("topic {} has an illegal name", id.to_base64()));
  if (by_name_.contains(name) || by_id_.contains(id)) {
    throw std::runtime_error(fmt::format("topic {} ({}) is created twice", name, id.to_base64()));
  }
  by_id_[id] = &by_name_.emplace(name, Topic{name, id, {}}).first->second;
}

void Topics::put_partition(const protocol::TopicId& id, Partition partition) {
  constexpr protocol::PartitionIndex max_index = 999'999;  // a corrupt index must not take all memory
  Topic& topic = existing(id);
  if (partition.index < 0 || partition.index > max_index) {
    throw std::runtime_error(fmt::format("topic {} cannot have a partition {}", topic.name, partition.index));
  }
  // A snapshot lists a topic's partitions in no particular order, so a place may be made before it is filled.
  const auto place = static_cast<std::size_t>(partition.index);
  while (topic.partitions.size() <= place) {
    const auto index = static_cast<protocol::PartitionIndex>(topic.partitions.size());
    topic.partitions.emplace_back().index = index;
    ++partition_count_;
  }
  topic.partitions[place] = std::move(partition);
}

// stage: real-metadata-log
Topic Topics::remove_topic(const protocol::TopicId& id) {
  auto node = by_name_.extract(existing(id).name);
  by_id_.erase(id);
  partition_count_ -= node.mapped().partitions.size();
  return std::move(node.mapped());
}

Topic& Topics::existing(const protocol::TopicId& id) {
  const auto found = by_id_.find(id);
  if (found == by_id_.end()) throw std::runtime_error(fmt::format("no topic has the id {}", id.to_base64()));
  return *found->second;
}

}  // namespace broker
