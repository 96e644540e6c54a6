#include "reference_broker/api/fetch.hpp"

namespace broker {
namespace {

// The partitions are looked up again at each read, since a topic may be deleted while the fetch waits.
class ListedPartitions final : public FetchSource {
 public:
  ListedPartitions(const Topics& topics, protocol::FetchRequest listing, protocol::Version version)
      : topics_(topics), listing_(std::move(listing)), version_(version) {}

  protocol::FetchResponse read(ByteBudget& budget) override {
    return fetch_listed(topics_, listing_, version_, std::ref(budget));
  }

  std::vector<Subscription> watch(const LogListener& listener) override {
    std::vector<Subscription> subscriptions;
    for (const auto& entry : listing_.topics) {
      const TopicHandle topic = handle_of(entry, version_);
      for (const WantedPartition& wanted : entry.partitions) {
        if (Log* log = log_to_fetch(topics_, topic, wanted.partition))
          subscriptions.push_back(log->subscribe(listener));
      }
    }
    return subscriptions;
  }

 private:
  const Topics& topics_;
  protocol::FetchRequest listing_;
  protocol::Version version_;
};

}  // namespace

void fetch(const Topics& topics, LongPolls& polls, const protocol::FetchRequest& request,
           const Reply<protocol::FetchResponse>& reply) {
  polls.answer(request, std::make_unique<ListedPartitions>(topics, request, reply.context().version()), reply);
}

}  // namespace broker
