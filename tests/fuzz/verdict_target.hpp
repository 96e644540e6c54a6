// Damages one of Kafka's recorded replies, and takes it the whole way: judge, diagnosis and reports.
#pragma once

#include "protocol/bytes.hpp"

namespace fuzz {

// The input is two bytes that pick the case and one that picks its reply, then edits of four bytes each: a position,
// what to do there, and a value. Whatever they make of the reply, the case must pass or fail.
void reach_verdict(protocol::ByteView input);

}  // namespace fuzz
