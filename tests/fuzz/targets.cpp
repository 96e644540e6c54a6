#include "tests/fuzz/targets.hpp"

#include <sstream>

#include "protocol/record_batch.hpp"
#include "tester/errors.hpp"
#include "tester/inspect/inspect_capture.hpp"

namespace fuzz {

using protocol::ByteView;

void decode_reply(ByteView input) {
  if (input.size() < 2) return;
  tester::label_response(protocol::ApiKey{input[0]}, input[1], input.subspan(2));
}

void read_capture(ByteView input) {
  if (input.empty()) return;
  protocol::Bytes copy = protocol::copy_of(input);
  std::ostringstream printed;
  tester::Listing listing(input.size() % 2 == 0 ? tester::json_printer(printed) : tester::tree_printer(printed, false),
                          printed);
  try {
    tester::inspect_capture(::fmemopen(copy.data(), copy.size(), "r"), "input", std::nullopt, listing);
  } catch (const tester::RigError&) {
    return;  // a refusal, with its reason
  }
}

void put_crcs_right(std::span<std::uint8_t> batches) {
  for (ByteView rest = batches; const auto batch = protocol::take_batch(rest);)
    protocol::update_batch_crc(batches.subspan(batch->data() - batches.data(), batch->size()));
}

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all{{"reply", decode_reply},
                                                 {"request", serve_requests},
                                                 {"recovery", recover_log},
                                                 {"capture", read_capture},
                                                 {"verdict", reach_verdict}};
  return all;
}

}  // namespace fuzz
