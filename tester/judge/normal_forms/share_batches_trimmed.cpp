// Batches that end before the first acquired record say nothing, since a client skips them.
#include "protocol/record_batch.hpp"
#include "tester/judge/normal_form.hpp"

namespace tester::normal_forms {

void share_batches_trimmed(const Json& /*request*/, Json& reply) {
  for (Json& topic : reply["Responses"]) {
    for (Json& partition : topic["Partitions"]) {
      if (partition["AcquiredRecords"].empty() || !partition["Records"].is_string()) continue;
      const auto first_acquired = partition["AcquiredRecords"][0]["FirstOffset"].get<protocol::Offset>();
      const Bytes records = *protocol::from_hex(plain_text(partition["Records"]));
      ByteView kept = records;
      for (ByteView rest = kept; const auto batch = protocol::take_batch(rest); kept = rest) {
        const protocol::BatchHeader header = protocol::read_batch_header(*batch);
        // In this form, no offset that a broker sends can overflow.
        if (header.base_offset < 0 || header.base_offset >= first_acquired ||
            header.last_offset_delta >= first_acquired - header.base_offset)
          break;
      }
      partition["Records"] = protocol::to_hex(kept);
    }
  }
}

}  // namespace tester::normal_forms
