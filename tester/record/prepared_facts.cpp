#include "tester/record/prepared_facts.hpp"

#include <fmt/format.h>

#include "tester/json.hpp"
#include "tester/launch/partition_files.hpp"
#include "tester/launch/prepared.hpp"

namespace tester {
namespace {

bool is_housekeeping(std::string_view record) {
  return record == "NoOpRecord" || record == "PartitionChangeRecord" || record.find("Broker") != record.npos ||
         record.find("Controller") != record.npos;
}

}  // namespace

std::set<std::string> prepared_facts(const fs::path& folder) {
  std::set<std::string> facts;
  std::map<std::string, Json> topic_names;  // by id
  for (const auto& [name, segment] : read_partition_files(folder, {""})) {
    for (auto& [type, fields] : metadata_records(segment)) {
      if (is_housekeeping(type)) continue;
      if (type == "TopicRecord") topic_names[plain_text(fields["TopicId"])] = fields["Name"];
      if (fields.contains("TopicId")) fields["TopicId"] = topic_names[plain_text(fields["TopicId"])];
      facts.insert(fmt::format("{} {}", type, to_text(fields)));
    }
  }
  return facts;
}

}  // namespace tester
