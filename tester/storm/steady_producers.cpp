#include <fmt/format.h>

#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/steady_client.hpp"

namespace tester::storms {
namespace {

class IdTaker : public SteadyClient {
 public:
  using SteadyClient::SteadyClient;

  Move next_move() override { return init_producer_id(); }
  bool learn(const Operation& done) override { return has_succeeded(done); }
};

// It never sends a batch again, since that could store it twice.
class PlainProducer : public SteadyClient {
 public:
  PlainProducer(Storm& storm, const std::string& name, TopicPartition partition)
      : SteadyClient(storm, name), partition_(std::move(partition)) {}

  Task<> read_back() override {
    co_await ask_until_ready(storm(), client(), fetch_move(storm(), partition_, 0));
    const Positions start{{partition_, 0}};
    co_await read_to_end(storm(), client(), start);
  }

  Move next_move() override { return produce_move(partition_, young_batch(dice())); }
  bool learn(const Operation& done) override { return has_succeeded(done); }

 private:
  TopicPartition partition_;
};

class IdempotentProducer : public SteadyClient {
 public:
  IdempotentProducer(Storm& storm, const std::string& name, TopicPartition partition)
      : SteadyClient(storm, name), partition_(std::move(partition)) {}

  // It sends its last batch again even if that was acknowledged, as if the reply had been lost. It goes no further
  // back, since Kafka's snapshots keep only the last batch of each producer.
  Task<> resume() override {
    is_repeat_due_ = !batch_.empty();
    co_return;
  }

  Move next_move() override {
    if (header_.producer_id == protocol::no_producer_id) return init_producer_id();
    if (!is_repeat_due_) {
      batch_ = young_batch(dice(), header_);
      header_.base_sequence += protocol::read_batch_header(batch_).record_count;
    }
    return produce_move(partition_, batch_);
  }

  bool learn(const Operation& done) override {
    if (done.is(protocol::ApiKey::produce)) {
      is_repeat_due_ = !has_succeeded(done);
    } else if (has_succeeded(done)) {
      header_.producer_id = done.reply.at("ProducerId");
      header_.producer_epoch = done.reply.at("ProducerEpoch");
    }
    return has_succeeded(done);
  }

 private:
  TopicPartition partition_;
  protocol::BatchHeader header_{.base_sequence = 0};  // of its next new batch
  Bytes batch_;                                       // the last that it sent
  bool is_repeat_due_ = false;
};

}  // namespace

void add_producers(Storm& storm, SteadyClients& clients) {
  clients.push_back(std::make_unique<IdTaker>(storm, "id taker"));
  int count = 0;
  const auto next_name = [&count](const char* kind) { return fmt::format("{} producer {}", kind, ++count); };
  for (const TopicPartition& partition : storm.partitions()) {
    clients.push_back(std::make_unique<PlainProducer>(storm, next_name("plain"), partition));
    clients.push_back(std::make_unique<IdempotentProducer>(storm, next_name("idempotent"), partition));
    clients.push_back(std::make_unique<IdempotentProducer>(storm, next_name("idempotent"), partition));
  }
}

}  // namespace tester::storms
