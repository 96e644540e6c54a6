#include "tester/walk/moves/produce_request.hpp"

#include <fmt/format.h>

#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/catching_up.hpp"
#include "tester/walk/moves/deletion.hpp"
#include "tester/walk/moves/log_config.hpp"
#include "tester/walk/moves/waiting.hpp"

namespace tester::walk {

// The lessons leave open which fault is named where the request has one and a batch another.
Fate ProduceRequest::fate_in_request(const Partition& partition, const SentBatch& sent) const {
  const bool are_acks_wrong = acks_ > 1;
  if (std::ranges::count(partitions_, partition) > 0 || would_wake_twice(walk_, partitions_, partition))
    return Fate::open;
  if (partition.log() == nullptr)
    return are_acks_wrong || sent.is_spoilt || sent.spec.contains("codec") ? Fate::open : Fate::refused;
  const Fate fate = fate_of(walk_, partition, sent);
  if (are_acks_wrong) return fate == Fate::stored ? Fate::refused : Fate::open;
  // A stamp is known only from the reply, and is told from another by its value.
  const bool is_stamped = fate == Fate::stored && log_config_of(walk_, *partition.topic).stamps;
  return is_stamped && (acks_ == 0 || !stamp_path_.empty()) ? Fate::open : fate;
}

void ProduceRequest::add(const Partition& partition, const Json& spec, bool is_spoilt) {
  const Fate fate = fate_in_request(partition, {spec, is_spoilt, version_});
  if (fate == Fate::open) return;
  let_configs_take_effect(walk_);
  const bool by_id = version_ >= 13;
  walk_.entry_of(topics_, *partition.topic, "Name", by_id)["PartitionData"].push_back(
      {{"Index", partition.index}, {"Records", "$batch." + walk_.script.batch(spec)}});
  partitions_.push_back(partition);
  has_repeat_ |= fate == Fate::repeated;
  has_failure_ |= fate == Fate::refused;
  if (fate != Fate::stored) return;

  const StoredBatch& batch = note_produced(walk_, partition, spec);
  note_appended(walk_, partition, batch.bytes);
  if (batch.is_stamped) {
    stamp_path_ =
        fmt::format("Responses[{}].PartitionResponses[Index={}].LogAppendTimeMs",
                    by_id ? "TopicId=" + partition.topic->id : "Name=" + partition.topic->name(), partition.index);
  }
  if (is_retention_due(walk_, partition)) {
    sets_off_retention_ = true;
    abandon_fetches_of(walk_, *partition.topic);  // they would wake before the deletion, or after
  }
}

void ProduceRequest::allow_for_times_and_starts(Json& step) const {
  const std::string result = "Responses.PartitionResponses.";
  if (!stamp_path_.empty()) step["bind"] = {{walk_.script.new_name("time"), stamp_path_}};
  if (has_repeat_) {
    step["rules"].push_back(
        {{"field", result + "LogAppendTimeMs"},
         {"is", "ignored"},
         {"varies", true},
         {"reason", "For a repeated batch Kafka sends the batch's MaxTimestamp here, although it stamped nothing."}});
  } else if (!stamp_path_.empty()) {
    step["rules"].push_back(clock_rule(result + "LogAppendTimeMs"));
    step["rules"].back()["when"] = {{"ErrorCode", 0}};
  }
  if (sets_off_retention_ && version_ >= 5) {
    step["rules"].push_back({{"field", result + "LogStartOffset"},
                             {"is", "ignored"},
                             {"varies", true},
                             {"reason", "The old segment may go before the reply is written, or after."}});
  }
}

void ProduceRequest::send(const std::string& connection) {
  if (partitions_.empty()) return;
  Script& script = walk_.script;
  Json& step =
      script.send("Produce", version_, {{"Acks", acks_}, {"TimeoutMs", 30'000}, {"TopicData", topics_}}, connection);
  if (acks_ != 0) {
    allow_for_times_and_starts(step);
  } else if (has_failure_) {
    script.add({{"disconnect", connection}});
  } else {
    step["as"] = script.new_name("unanswered");
    script.send("DescribeTopicPartitions", 0, {{"Topics", just({{"Name", partitions_[0].topic->name()}})}},
                connection)["note"] = "its reply shows that the Produce is done";
  }
  if (!stamp_path_.empty()) script.add({{"pause_ms", 2}, {"note", "the next stamp is to be a later one"}});
  await_woken_fetches(walk_);
  await_retention(walk_);
}

}  // namespace tester::walk
