// Writes a history by hand. Its requests and replies go through the codec, so they are as a storm would have them.
#pragma once

#include "tester/storm/history.hpp"
#include "tester/storm/log_clients.hpp"
#include "tester/storm/races.hpp"

namespace tester::storms {

// A batch as a log holds it.
Bytes stored_at(protocol::Offset base, Bytes batch);

struct FetchAnswer {
  protocol::Offset high_watermark = 0;
  std::vector<Bytes> batches;
  int error = 0;
  protocol::Offset log_start = 0;
};

// All of it is about one topic. Requests must be written in the order of their sending, and times are in milliseconds.
class WrittenHistory {
 public:
  static constexpr const char* topic = "orders";

  WrittenHistory();

  Operation& produce(std::size_t connection, double sent, const Bytes& batch, int acks = -1, int partition = 0);
  Operation& fetch(std::size_t connection, double sent, protocol::Offset offset, FetchTerms terms = {},
                   int partition = 0);
  Operation& delete_records(std::size_t connection, double sent, protocol::Offset before, int partition = 0);

  // For a Produce or a DeleteRecords, `offset` is the base offset or the low watermark.
  void answer(Operation& operation, double answered, protocol::Offset offset, int error = 0) const;
  void answer(Operation& fetch, double answered, const FetchAnswer& answer) const;
  static void time_out(Operation& operation, double ended);

  // Any request with its reply, on a connection of its own.
  Operation& exchange(double sent, double answered, const Move& move, const Json& reply);

  // "kept", or the operations that prove a breach: "#1 #3".
  std::string proof_by(Finding (*checker)(const History&)) const;

  History history;

 private:
  Operation& add(std::size_t connection, double sent, const char* api, protocol::Version version, const Json& body);
};

}  // namespace tester::storms
