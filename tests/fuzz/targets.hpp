// What the fuzzers feed. Each takes any bytes, and may refuse them but not crash, hang or leak.
#pragma once

#include <map>

#include "protocol/bytes.hpp"

namespace fuzz {

// An API key and a version, a byte each, then the frame.
void decode_reply(protocol::ByteView input);

// Two bytes that pick a case and one that picks its reply, then edits of four bytes each: a position, what to do there,
// and a value. Whatever they make of Kafka's reply, the case must pass or fail.
void reach_verdict(protocol::ByteView input);

// Frames back to back, as on one connection, to a new broker that has a topic "t" with some records.
void serve_requests(protocol::ByteView input);

// A byte that picks a file of the sample log directory, then what that file holds after a crash. If the byte's top bit
// is set, the batches in it get right CRCs. The broker may refuse to start only if the file is no user's partition's,
// or if it holds transactions or messages of an old format.
void recover_log(protocol::ByteView input);

// A capture file.
void read_capture(protocol::ByteView input);

// Without this, hardly any changed batch would get past the first check.
void put_crcs_right(std::span<std::uint8_t> batches);

using Target = void (*)(protocol::ByteView input);

// By name: reply, request, recovery, capture, verdict.
const std::map<std::string, Target>& targets();

}  // namespace fuzz
