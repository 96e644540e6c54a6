#include "tester/diagnose/entries.hpp"

#include <fmt/format.h>

#include "tester/course/paths.hpp"

namespace tester {
namespace {

std::string topic_with_id(const Json& id, const Symbols& symbols) {
  for (const TopicSpec& topic : symbols.owner().topics) {
    if (id == symbols.topic_id(topic.symbol).to_string()) return symbols.topic_name(topic.symbol);
  }
  return plain_text(id);
}

void collect_entries(const Json& value, const std::string& path, PartitionKey key, const Symbols& symbols,
                     std::vector<PartitionEntry>& entries) {
  if (!value.is_object()) return;
  for (const auto& item : value.items()) {
    const std::string& name = item.key();
    if (name == "GroupId") key.group = plain_text(item.value());
    if (name == "Name" || name == "Topic" || name == "TopicName") key.topic = plain_text(item.value());
    if (name == "TopicId" && key.topic.empty()) key.topic = topic_with_id(item.value(), symbols);
    if (name == "PartitionIndex" || name == "Partition" || name == "Index") {
      key.partition = item.value();
      return entries.push_back({key, path, &value});
    }
    for (std::size_t i = 0; item.value().is_array() && i < item.value().size(); ++i)
      collect_entries(item.value()[i], fmt::format("{}[{}]", path_below(path, name), i), key, symbols, entries);
  }
}

}  // namespace

std::string PartitionKey::describe() const {
  return fmt::format("partition {} of {}{}", partition, to_text(topic),
                     group.empty() ? "" : " in group " + to_text(group));
}

std::vector<PartitionEntry> partition_entries(const Json& body, const Json& request, const Symbols& symbols) {
  std::vector<PartitionEntry> entries;
  collect_entries(body, "", {plain_text(request.value("GroupId", Json("")))}, symbols, entries);
  return entries;
}

const Json* partition_entry(const Json& body, const Json& request, const PartitionKey& key, const Symbols& symbols) {
  const auto entries = partition_entries(body, request, symbols);
  const auto found = std::ranges::find(entries, key, &PartitionEntry::key);
  return found == entries.end() ? nullptr : found->fields;
}

std::optional<WrongField> wrong_field(const Evidence& evidence) {
  const Event& event = evidence.event();
  const std::string& path = evidence.mismatch.path;
  const std::string name = path.substr(path.rfind('.') + 1);
  const Json kafkas = dissect_kafka_reply(event).body;
  for (const PartitionEntry& entry : partition_entries(event.reply.body, event.request->body, evidence.symbols)) {
    if (path_below(entry.path, name) != path) continue;
    const Json* right = partition_entry(kafkas, event.request->body, entry.key, evidence.symbols);
    if (right != nullptr)
      return WrongField{entry.key, name, entry.fields->value(name, Json()), right->value(name, Json())};
  }
  return std::nullopt;
}

}  // namespace tester
