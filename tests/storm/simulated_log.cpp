#include "tests/storm/simulated_log.hpp"

#include "tester/storm/promises/log_events.hpp"
#include "tests/storm/written_history.hpp"

namespace tester::storms {
namespace {

using protocol::Offset;

struct SimulatedLog {
  std::vector<Bytes> batches;  // as stored
  std::map<Bytes, Offset> base_of;
  Offset start = 0;
  Offset end = 0;

  Offset append(const Bytes& batch) {
    batches.push_back(stored_at(end, batch));
    return std::exchange(end, end + protocol::read_batch_header(batch).record_count);
  }

  FetchAnswer read(Offset offset) const {
    if (offset < start || offset > end) return {.high_watermark = -1, .error = 1};
    const auto first = std::ranges::partition_point(
        batches, [&](const Bytes& batch) { return protocol::read_batch_header(batch).last_offset() < offset; });
    return {end, {first, first + std::min<std::ptrdiff_t>(4, batches.end() - first)}, 0, start};
  }
};

// A request is sent, served and answered at three different moments, between which other clients act.
struct SimulatedClient {
  std::size_t connection = 0;
  std::deque<Operation*> unserved;
  std::deque<std::function<void()>> undelivered;
  std::vector<std::pair<Bytes, int>> to_retry;  // with their partitions
};

class Simulation {
 public:
  Simulation(Seed seed, LogFault fault) : dice_(seed, "simulation"), fault_(fault) {
    for (SimulatedClient& client : clients_) client.connection = ++connections_;
  }

  History run(std::size_t operations) {
    run_until(operations / 2);
    may_delete_ = false;
    if (fault_ != LogFault::none) make_fault();
    run_until(operations);
    drain();
    for (int partition = 0; partition < std::ssize(logs_); ++partition) {
      for (Offset offset = logs_.at(partition).start;;) {
        const FetchAnswer answer = fetch_now(partition, offset, [](FetchAnswer& /*answer*/) {});
        if (answer.batches.empty()) break;
        offset = protocol::read_batch_header(answer.batches.back()).last_offset() + 1;
      }
    }
    return std::move(written_.history);
  }

 private:
  double tick() { return ++clock_; }

  void run_until(std::size_t operations) {
    while (written_.history.operations.size() < operations) {
      SimulatedClient& client = dice_.pick(clients_);
      const std::int64_t roll = dice_.between(0, 199);
      roll == 0 ? kill() : roll < 50 ? send(client) : roll < 125 ? serve(client) : deliver(client);
    }
  }

  void drain() {
    for (SimulatedClient& client : clients_) {
      while (!client.unserved.empty()) serve(client);
      while (!client.undelivered.empty()) deliver(client);
    }
  }

  void send(SimulatedClient& client) {
    int partition = static_cast<int>(dice_.between(0, std::ssize(logs_) - 1));
    const SimulatedLog& log = logs_.at(partition);
    const Offset near_end = std::max<Offset>(0, log.end + dice_.between(-20, 1));
    if (dice_.one_in(3))
      return client.unserved.push_back(&written_.fetch(client.connection, tick(), near_end, {}, partition));
    if (may_delete_ && dice_.one_in(30))
      return client.unserved.push_back(&written_.delete_records(client.connection, tick(), near_end, partition));
    Bytes batch = unique_batch(dice_, dice_.between(1, 3));
    if (!client.to_retry.empty()) {
      std::tie(batch, partition) = client.to_retry.back();
      client.to_retry.pop_back();
    }
    client.unserved.push_back(&written_.produce(client.connection, tick(), batch, dice_.one_in(8) ? 0 : -1, partition));
  }

  void serve(SimulatedClient& client) {
    if (client.unserved.empty()) return;
    Operation* operation = client.unserved.front();
    client.unserved.pop_front();
    const PartitionExchange asked = partitions_of(*operation, written_.history).front();
    SimulatedLog& log = logs_.at(asked.partition.index);
    const auto reply = [&](auto... parts) {
      client.undelivered.emplace_back([=, this] { written_.answer(*operation, tick(), parts...); });
    };
    if (operation->is(protocol::ApiKey::fetch)) return reply(log.read(asked.asked->at("FetchOffset")));
    if (operation->is(protocol::ApiKey::delete_records)) {
      const Offset before = asked.asked->at("Offset");
      return before > log.end ? reply(Offset{-1}, 1) : reply(log.start = std::max(log.start, before));
    }
    const Bytes batch = records_in(*asked.asked);
    if (!log.base_of.contains(batch)) log.base_of[batch] = log.append(batch);
    if (operation->expects_reply()) reply(log.base_of[batch]);
  }

  static void deliver(SimulatedClient& client) {
    if (client.undelivered.empty()) return;
    client.undelivered.front()();
    client.undelivered.pop_front();
  }

  // What had been served stays, though nobody is told. Some producers send their last batches again.
  void kill() {
    const std::deque<Operation>& all = written_.history.operations;
    for (SimulatedClient& client : clients_) {
      for (auto sent = all.end() - std::min<std::ptrdiff_t>(20, std::ssize(all)); sent != all.end(); ++sent) {
        if (sent->connection != client.connection || sent->is_answered() || !sent->is(protocol::ApiKey::produce))
          continue;
        const PartitionExchange asked = partitions_of(*sent, written_.history).front();
        if (dice_.one_in(2)) client.to_retry.emplace_back(records_in(*asked.asked), asked.partition.index);
      }
      client = {.connection = ++connections_, .to_retry = client.to_retry};
    }
  }

  FetchAnswer fetch_now(int partition, Offset offset, const std::function<void(FetchAnswer&)>& edit) {
    Operation& fetch = written_.fetch(++connections_, tick(), offset, {}, partition);
    FetchAnswer answer = logs_.at(partition).read(offset);
    edit(answer);
    written_.answer(fetch, tick(), answer);
    return answer;
  }

  Offset produce_now(const Bytes& batch) {
    Operation& produce = written_.produce(++connections_, tick(), batch);
    const Offset base = logs_[0].append(batch);
    written_.answer(produce, tick(), base);
    return base;
  }

  // Two batches of one record are acknowledged in turn, and the fault befalls them. No deletion is left to hide it.
  void make_fault() {
    drain();
    SimulatedLog& log = logs_[0];
    const Bytes first = unique_batch(dice_, 1);
    const Bytes second = unique_batch(dice_, 1);
    const Offset base = produce_now(first);
    if (fault_ == LogFault::shares_an_offset) --log.end;
    if (fault_ == LogFault::skips_an_offset) ++log.end;
    produce_now(second);
    if (fault_ == LogFault::stores_a_batch_twice) log.append(second);
    if (fault_ == LogFault::loses_a_batch || fault_ == LogFault::swaps_two_batches) log.batches.pop_back();
    if (fault_ == LogFault::loses_a_batch) --log.end;
    if (fault_ == LogFault::swaps_two_batches) {
      log.batches.back() = stored_at(base, second);
      log.batches.push_back(stored_at(base + 1, first));
    }
    if (fault_ == LogFault::damages_a_batch) log.batches.back().back() ^= 1U;
    if (fault_ == LogFault::lowers_a_high_watermark)
      fetch_now(0, base, [](FetchAnswer& answer) { --answer.high_watermark; });
  }

  Dice dice_;
  LogFault fault_;
  WrittenHistory written_;
  std::array<SimulatedLog, 3> logs_;
  std::array<SimulatedClient, 6> clients_;
  std::size_t connections_ = 0;
  double clock_ = 0;
  bool may_delete_ = true;
};

}  // namespace

History simulated_history(Seed seed, std::size_t operations, LogFault fault) {
  return Simulation(seed, fault).run(operations);
}

}  // namespace tester::storms
