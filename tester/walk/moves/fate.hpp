// What becomes of a batch that is sent to a log. A walk needs to know that, so as to know where the log ends.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

// Where it is `open`, right brokers may differ, in their replies or in their segments. Such a batch is not sent.
enum class Fate { stored, repeated, refused, open };

struct SentBatch {
  Json spec;
  bool is_spoilt = false;
  int produce_version = 0;
};

// The partition exists.
Fate fate_of(const Walk& walk, const Partition& partition, const SentBatch& sent);

// Puts a batch whose fate is to be stored into the picture, and rolls first if the broker does.
const StoredBatch& note_produced(const Walk& walk, const Partition& partition, const Json& spec);

}  // namespace tester::walk
