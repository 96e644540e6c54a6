// What a message says about each partition, whatever its API and version call the fields that name one.
#pragma once

#include "tester/diagnose/diagnose.hpp"

namespace tester {

struct PartitionKey {
  std::string group;  // empty in a message that has none
  std::string topic;  // its name, also where the message has its id
  std::int64_t partition = -1;

  bool operator==(const PartitionKey&) const = default;

  // `partition 1 of "amber-otter" in group "red-fox"`
  std::string describe() const;
};

struct PartitionEntry {
  PartitionKey key;
  std::string path;
  const Json* fields;  // within the message
};

// `request` supplies the group for a reply that does not repeat it.
std::vector<PartitionEntry> partition_entries(const Json& body, const Json& request, const Symbols& symbols);

// The entry for this partition, or null.
const Json* partition_entry(const Json& body, const Json& request, const PartitionKey& key, const Symbols& symbols);

// The field of a partition in which the failing reply differs from Kafka's.
struct WrongField {
  PartitionKey key;
  std::string name;
  Json yours, kafkas;
};
std::optional<WrongField> wrong_field(const Evidence& evidence);

}  // namespace tester
