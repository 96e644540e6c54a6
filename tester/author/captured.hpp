// The requests of a real client's capture, each with its reply. Of records only the shape is kept, never the content.
#pragma once

#include <map>
#include <optional>

#include "tester/files.hpp"
#include "tester/json.hpp"

namespace tester {

constexpr std::size_t max_captured_requests = 20'000;

// In both bodies a Records field is a list of {BaseOffset, Crc, ProducerId, BaseSequence, IsPlain, Shape}, one for each
// batch. Shape has the keys of a case's batch.
struct CapturedExchange {
  std::size_t connection = 0;
  protocol::ApiKey api{};
  protocol::Version version = 0;
  Json request;  // null if it does not decode
  Json reply;    // null if none came, or it does not decode

  // Places among all that happened in the capture.
  std::size_t sent = 0;
  std::size_t answered = 0;

  std::size_t times = 1;  // for how many like it this one stands

  bool is(protocol::ApiKey key) const { return api == key; }
};

struct CapturedTraffic {
  std::vector<CapturedExchange> exchanges;    // in the order of their requests
  std::map<std::size_t, std::size_t> closed;  // the place at which a client closed each connection
  std::vector<std::string> losses;            // what the capture lacks, in sentences
};

// Throws RigError, with the likely cause, if the file is no capture or has no request.
CapturedTraffic read_traffic(const fs::path& capture);

}  // namespace tester
