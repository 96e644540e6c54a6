// What a capture shows of the topics that its client used, and how a case brings that about.
//
// A case's log holds only the batches that the capture shows: first those that were there before, and then those that
// the client produced. Its offsets are therefore smaller than the captured ones.
#pragma once

#include "tester/author/captured.hpp"
#include "tester/author/symbol_names.hpp"

namespace tester {

// The partition that an entry is about, by whichever name its API has for that.
std::optional<std::int32_t> partition_of(const Json& entry);

// A topic is known by its name, or by its id if the capture never gives the name.
class CapturedTopics {
 public:
  explicit CapturedTopics(const std::vector<CapturedExchange>& exchanges);

  // The topic that an entry of a request or reply names; empty if it names none.
  std::string topic_of(const Json& entry) const;

  // The name of its symbol. The second also makes it one of the case's topics.
  const std::string& name_for(const std::string& topic);
  const std::string& symbol(const std::string& topic);

  // By the client, so that its id is the broker's choice.
  bool is_created(const std::string& topic) const;

  std::int64_t offset_in_case(const std::string& topic, std::int32_t partition, std::int64_t captured) const;

  // The `topics` of the case. Their logs' batches are added to `batches`.
  Json describe(Json& batches) const;

 private:
  struct Batch {
    Json shape;
    bool is_produced = false;
  };
  struct Topic {
    std::string symbol;
    bool is_created = false;
    bool was_found = false;
    bool was_missed = false;
    std::int32_t partitions = 1;
    std::map<std::int32_t, std::map<std::int64_t, Batch>> logs;  // by partition and base offset

    bool is_seeded() const { return !is_created && (was_found || !was_missed); }
  };

  void learn_ids(const Json& reply);
  void learn_from_reply(const CapturedExchange& exchange, const Json& entry);
  void learn_from_produce(const CapturedExchange& exchange);
  void learn_partition(Topic& topic, const Json& entry);

  std::map<std::string, std::string> names_by_id_;
  std::map<std::string, Topic> topics_;
  std::set<Json> produced_crcs_;
  SymbolNames symbols_;
};

}  // namespace tester
