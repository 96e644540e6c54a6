// The clients that carry on while the broker is killed and started again. Each has one request under way at a time.
#pragma once

#include <memory>

#include "tester/storm/races.hpp"

namespace tester::storms {

class SteadyClient {
 public:
  SteadyClient(Storm& storm, const std::string& name) : storm_(storm), client_(storm.client(name)) {}
  virtual ~SteadyClient() = default;
  SteadyClient(const SteadyClient&) = delete;
  SteadyClient& operator=(const SteadyClient&) = delete;

  Client& client() const { return client_; }

  // After each start, and before anybody writes, it asks what has survived. That changes nothing.
  virtual Task<> read_back() { co_return; }

  // Before its first request to a broker that has started.
  virtual Task<> resume() { co_return; }

  virtual Move next_move() = 0;

  // Takes in how that move ended, which may be without a reply. True if it was a step forward.
  virtual bool learn(const Operation& done) = 0;

 protected:
  Storm& storm() const { return storm_; }
  Dice& dice() const { return client_.dice(); }

 private:
  Storm& storm_;
  Client& client_;
};

using SteadyClients = std::vector<std::unique_ptr<SteadyClient>>;

// Kafka forgets a producer whose last timestamp is a day old, so these batches are dated 2100.
Bytes young_batch(Dice& dice, protocol::BatchHeader header = {});

// A plain and two idempotent producers for each partition, and a client that only takes producer ids.
void add_producers(Storm& storm, SteadyClients& clients);

// One for each name of the parameter `topics`, and one for each of `groups`.
void add_administrators(Storm& storm, SteadyClients& clients);
void add_committers(Storm& storm, SteadyClients& clients);

// For each of `queues`, a worker that finishes its records and one that sits on them.
void add_workers(Storm& storm, SteadyClients& clients);

// A broker that has just started may answer with errors for a while.
Task<> ask_until_ready(Storm& storm, Client& client, Move move);

}  // namespace tester::storms
