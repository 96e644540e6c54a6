// Kafka's reply as it would have been in this run, to show beside the broker's. It is never what judges.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

// `expected` is the fixture's entry for the event's step. Where the broker is free to choose, its choice is used.
// Empty if Kafka sent no reply.
Bytes rebuild_kafka_reply(const Json& expected, const Event& event, Symbols& symbols);

}  // namespace tester
