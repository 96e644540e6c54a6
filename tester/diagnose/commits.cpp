// A committed offset that is wrong: the evidence is the step that committed that very number.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/diagnose/entries.hpp"

namespace tester {
namespace {

struct Commit {
  PartitionKey key;
  Json offset;
  const Event* event;
  bool was_accepted;
};

std::vector<Commit> commits_in(const Evidence& evidence) {
  std::vector<Commit> commits;
  for (const Event& event : evidence.earlier()) {
    if (!event.is_reply_to(protocol::ApiKey::offset_commit)) continue;
    const Json& request = event.request->body;
    for (const PartitionEntry& entry : partition_entries(request, request, evidence.symbols)) {
      const Json* result = partition_entry(event.reply.body, request, entry.key, evidence.symbols);
      commits.push_back(
          {entry.key, (*entry.fields)["CommittedOffset"], &event, result != nullptr && (*result)["ErrorCode"] == 0});
    }
  }
  return commits;
}

std::string kept_under_one_key(const Commit& commit, const PartitionKey& asked) {
  std::vector<const char*> lacking;
  if (commit.key.group != asked.group) lacking.push_back("the group");
  if (commit.key.topic != asked.topic) lacking.push_back("the topic");
  if (commit.key.partition != asked.partition) lacking.push_back("the partition");
  return fmt::format(
      "{} is what step {} committed for {}, but this is {}. Keep offsets by group, topic and partition: yours are not "
      "told apart by {}.",
      to_text(commit.offset), commit.event->step, commit.key.describe(), asked.describe(), fmt::join(lacking, " or "));
}

// A list of all a group's offsets leaves out the partitions that have none.
std::optional<WrongField> wrong_offset(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (auto wrong = wrong_field(evidence)) return wrong->name == "CommittedOffset" ? wrong : std::nullopt;
  if (!evidence.mismatch.path.ends_with("Topics") && !evidence.mismatch.path.ends_with("Partitions"))
    return std::nullopt;
  const Json kafkas = dissect_kafka_reply(event).body;
  const auto offset_in = [&](const Json& body, const PartitionKey& key) {
    const Json* entry = partition_entry(body, event.request->body, key, evidence.symbols);
    return entry == nullptr ? Json(-1) : (*entry)["CommittedOffset"];
  };
  for (const Json* body : {&kafkas, &event.reply.body}) {
    for (const PartitionEntry& entry : partition_entries(*body, event.request->body, evidence.symbols)) {
      WrongField field{entry.key, "CommittedOffset", offset_in(event.reply.body, entry.key),
                       offset_in(kafkas, entry.key)};
      const std::string& list = body == &kafkas ? evidence.mismatch.kafka_path : evidence.mismatch.path;
      if (field.yours != field.kafkas && entry.path.starts_with(list)) return field;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string diagnose_commits(const Evidence& evidence) {
  const auto wrong =
      evidence.event().request->api() == protocol::ApiKey::offset_fetch ? wrong_offset(evidence) : std::nullopt;
  if (!wrong) return "";
  const std::vector<Commit> commits = commits_in(evidence);
  const Commit* source = nullptr;  // of the broker's number; the partition's own commit is the likelier
  const Commit* right = nullptr;
  for (const Commit& commit : commits) {
    const bool is_own = commit.key == wrong->key;
    if (commit.offset == wrong->yours && (is_own || source == nullptr || source->key != wrong->key)) source = &commit;
    if (commit.offset == wrong->kafkas && is_own && commit.was_accepted) right = &commit;
  }
  if (source != nullptr && source->key != wrong->key)
    return source->was_accepted ? kept_under_one_key(*source, wrong->key) : "";
  std::string rights = right == nullptr
                           ? ""
                           : fmt::format("Kafka's {} for {} is the commit of step {}, which you accepted.",
                                         to_text(right->offset), right->key.describe(), right->event->step);
  if (source == nullptr) return rights;
  const std::string yours =
      fmt::format("Your {} is the commit of step {}", to_text(source->offset), source->event->step);
  if (!source->was_accepted) return yours + ", which you refused. A commit that is refused must not be stored.";
  return yours + (right == nullptr ? ", which is not in Kafka's reply." : ". " + rights);
}

}  // namespace tester
