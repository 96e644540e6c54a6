// Inflates under a cap, checks the records, and compresses again only if the topic asks for it.
#include "reference_broker/log/validation/compressed_batches.hpp"

#include <fmt/format.h>

#include "protocol/compression.hpp"
#include "reference_broker/log/time_lookup.hpp"
#include "reference_broker/log/validation/batch_validation.hpp"

namespace broker {

std::optional<AppendResult> validate_compression(IncomingBatch& batch, const LogConfig& config,
                                                 protocol::Timestamp now) {
  using protocol::Codec;
  using protocol::ErrorCode;
  const Codec sent = batch.header.codec();
  protocol::Bytes inflated;
  if (sent != Codec::none) {
    try {
      batch.inflated_bytes = max_inflated_bytes;  // which a failure may have cost
      inflated = protocol::inflate(sent, batch.payload(), max_inflated_bytes);
      batch.inflated_bytes = inflated.size();
    } catch (const protocol::InflatedTooLarge&) {
      return refused_append(ErrorCode::message_too_large,
                            fmt::format("the batch inflates to more than {} bytes", max_inflated_bytes));
    } catch (const protocol::CompressionError& error) {
      return refused_append(ErrorCode::invalid_record, fmt::format("the batch does not inflate: {}", error.what()));
    }
    if (auto refusal = check_records(batch, inflated, config, now)) return refusal;
  }

  const Codec wanted = config.codec.value_or(sent);
  if (wanted == sent) return std::nullopt;
  protocol::BatchHeader header = batch.header;
  header.attributes = (header.attributes & ~protocol::batch_attribute::codec_mask) | static_cast<std::uint16_t>(wanted);
  batch.rewrite(header, protocol::compress(wanted, sent == Codec::none ? batch.payload() : inflated));
  if (batch.header.size_bytes() <= config.max_message_bytes) return std::nullopt;
  return refused_append(ErrorCode::message_too_large, "in the topic's codec, the batch is over max.message.bytes");
}

}  // namespace broker
