// Asks of a field whether a broker could get it wrong in the laziest ways, and still pass the whole course.
#pragma once

#include "tests/faulty/sweep/recordings.hpp"

namespace faulty {

struct Finding {
  bool is_caught;
  std::string detail;  // a case that catches it, or the mistake that none catches
};

// Writes a constant in its place in Kafka's own replies, and asks the judge. No broker runs.
Finding sweep_reply_field(const Recordings& recordings, const Field& field);

// Has the proxy give the reference broker its default, and then its commonest value, whatever the case sent.
Finding sweep_request_field(const Recordings& recordings, const Field& field);

}  // namespace faulty
