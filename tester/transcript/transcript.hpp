// What happened in a case, step by step. The judge, the invariants and the reports all read this.
#pragma once

#include <map>

#include "protocol/reflect/dissect.hpp"
#include "tester/course/step.hpp"

namespace tester {

// A reply may be no larger. No case asks for a tenth of it.
constexpr std::int32_t max_reply_bytes = 32 * 1024 * 1024;

// Long enough for a broker to read one piece of a frame before the next arrives.
constexpr Millis gap_between_pieces{20};

enum class Outcome {
  reply,     // a whole frame, or all the bytes that the step reads
  closed,    // the broker closed the connection first
  silent,    // time ran out first
  bad_size,  // the frame's size is negative, or over max_reply_bytes
};

// Files of one partition's directory, by name.
using PartitionFiles = std::map<std::string, Bytes>;

struct Request {
  Bytes frame;
  const protocol::MessageSchema* schema = nullptr;  // null for raw bytes that name no API
  protocol::Version version = 0;
  std::int32_t correlation_id = 0;
  Json body;  // decoded, so with every field of its version
  Millis sent_at{};

  // Without a schema, a key that no API has.
  protocol::ApiKey api() const { return schema == nullptr ? protocol::ApiKey{-1} : protocol::ApiKey{schema->key}; }
};

// Decodes as much as the frame allows.
Request request_in(Bytes frame);

// One step; or one attempt of a step that repeats. Times count from the start of the case.
struct Event {
  Action action = Action::send;
  std::size_t step = 0;  // from 1
  std::string connection;
  std::string source;       // of a `connect` that came from another address than the usual one
  std::string text;         // `sent Fetch v16 ("amber-otter" partition 0: FetchOffset 3)`
  std::string gist;         // of the outcome, once it is judged: `"amber-otter" partition 0: HighWatermark 5`
  std::string kafka_gist;   // the same of Kafka's, where a field differs from it
  bool superseded = false;  // the step was repeated after this
  bool is_held = false;     // its request leaves only with the connection's next write
  Millis ended_at{};
  Millis absent_by_then{};  // time_absent() when it ended

  std::optional<Request> request;  // an `await` has that of its send
  std::optional<Outcome> outcome;
  Bytes received;              // the frame with its size, or as much of it as came
  Bytes surplus;               // what came after it, when no further reply was due
  Bytes following;             // what came after a wrong reply, when others were due
  protocol::Dissection reply;  // of `received`
  Bytes kafka_reply;           // Kafka's, with this run's identities; set by the judge

  std::string directory;  // of a `disk` step
  PartitionFiles files;
  PartitionFiles kafka_files;  // set by the judge

  bool sends() const { return action == Action::send || action == Action::raw; }

  // True for a reply of this API that decoded whole: then `request->body` and `reply.body` are safe to read.
  bool is_reply_to(protocol::ApiKey api) const {
    return outcome == Outcome::reply && request->api() == api && !reply.error;
  }
};

using Transcript = std::vector<Event>;

// Decodes `event.received` into `event.reply`.
void dissect_reply(Event& event);

// Decodes `event.kafka_reply`.
protocol::Dissection dissect_kafka_reply(const Event& event);

}  // namespace tester
