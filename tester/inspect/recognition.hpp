// Tells Kafka's frames from those of other protocols, many of which also start with a size. No header alone can:
// ZooKeeper's first request starts as Produce v0 does, and PostgreSQL's as Metadata v0.
#pragma once

#include "tester/inspect/frames.hpp"

namespace tester {

// How much the first bytes of a frame look like a request's header.
enum class RequestLikeness {
  none,
  vague,      // as any small number does, which reads as a version of Produce
  plausible,  // it has another API's key, a null client id, or an unknown key and a client's name
  named,      // it has an API's key and a client's name
};
RequestLikeness request_likeness(protocol::ByteView start);

// Whether it decodes to its last byte.
bool is_exact(const SeenFrame& frame);

// Whether it is exact, and has too much in it for that to be chance.
bool is_surely_a_request(const SeenFrame& frame);

// Whether a request is likely to start with these bytes, where nothing else says that a frame starts.
bool starts_like_request(protocol::ByteView start);

// Whether a request that may be malformed or cut short is Kafka's, given that its connection is seen from the start.
bool is_likely_an_opening_request(const SeenFrame& frame);

// Whether it has a client's name, and nothing is wrong with it as far as it is known.
bool is_named_and_sound(const SeenFrame& frame);

// Whether a request that may be malformed or cut short is Kafka's, given a response with its correlation id.
bool is_likely_an_exchange(const SeenFrame& request, const SeenFrame& response);

// After SaslHandshake v0, both ends send SASL's tokens with a size and no header. How many depends on the mechanism,
// so the tokens are taken to end where the client sends a request again.
class SaslTokens {
 public:
  bool are_expected() const { return state_ != State::over; }
  bool is_token(protocol::ByteView frame) const;
  void follow(const SeenFrame& frame);

 private:
  enum class State : std::uint8_t { over, before_first, after_first };
  State state_ = State::over;
};

}  // namespace tester
