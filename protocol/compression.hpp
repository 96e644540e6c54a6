// The four codecs of a batch's records, in the framings that Kafka's clients use.
#pragma once

#include "protocol/record_batch.hpp"

namespace protocol {

struct CompressionError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The payload is sound so far, but inflates to more than the caller allows.
struct InflatedTooLarge : CompressionError {
  using CompressionError::CompressionError;
};

std::string_view name_of(Codec codec);

// Snappy comes out as one raw block, as librdkafka sends it.
Bytes compress(Codec codec, ByteView plain);

// Snappy as the Java client sends it: a header, then blocks that each have a length.
Bytes compress_framed_snappy(ByteView plain);

// Takes either framing of snappy. Stops as soon as the result would pass `max_bytes`. Throws CompressionError.
Bytes inflate(Codec codec, ByteView payload, std::size_t max_bytes);

}  // namespace protocol
