// Record batches in a fetch or a log file. A fixture names them, since their payloads differ from run to run:
//
//     [{"batch": "old", "BaseOffset": 0}, {"batch": "new", "BaseOffset": 3, "bytes": 20}]
//
// "bytes" marks a batch that was cut short. A header field that Kafka changed stands beside "BaseOffset".
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

// Set this symbol where the seeded batches went in through Produce, so that the broker has set their leader epoch.
constexpr const char* seed_was_produced = "broker.appended_seed";

Json describe_records(ByteView recorded, Symbols& symbols);

// Kafka's bytes, with this run's batches.
Bytes rebuild_records(const Json& described, Symbols& symbols);

// "2 batches (offsets 0-2, 3)"
std::string offsets_of(ByteView batches);

struct RecordsDifference {
  std::string message;                  // reads on from the name of the field or file
  std::optional<std::size_t> position;  // of the first wrong byte; empty if one side only goes on for longer
};

// `is` may be exact, at_least or at_most.
std::optional<RecordsDifference> compare_records(const Json& described, ByteView actual, Comparison is,
                                                 Symbols& symbols);

}  // namespace tester
