// Labels record batches, field by field and record by record.
#pragma once

#include "protocol/record_batch.hpp"
#include "tester/inspect/field_reader.hpp"

namespace tester {

// A batch's records are not shown if they inflate to more than this.
constexpr std::size_t max_inspected_inflated_bytes = std::size_t{32} << 20U;

// `in` holds one batch, or the start of one. As in Kafka, a message of magic 0 or 1 counts as a batch.
void walk_batch(protocol::Reader in, const std::string& path, LogKind kind, const LabelSink& sink);

// The paths are `owner`.Batches[0] and so on.
void walk_batches(protocol::Reader in, const std::string& owner, LogKind kind, const LabelSink& sink);

// The size of the batch that starts these bytes, by its own length; empty if that cannot be a batch's.
std::optional<std::size_t> declared_batch_bytes(protocol::ByteView start);

// What a batch has in common with the messages of magic 0 and 1.
std::string codec_text(std::int64_t attributes);
std::string timestamp_type_text(std::int64_t attributes);
std::string cut_short_text(std::string_view subject, std::size_t bytes, std::int64_t declared_bytes);

// Gives `label` its type and value; or, with an empty result, its problem.
std::optional<protocol::Bytes> inflate_and_describe(protocol::Codec codec, protocol::ByteView payload,
                                                    std::string_view subject, Label& label);

// An offset and a delta. A corrupt file may hold any numbers, and their sum must not overflow.
std::int64_t wrapping_sum(std::int64_t base, std::int64_t delta);

}  // namespace tester
