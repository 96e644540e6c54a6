// Lists what a partition's files hold: a segment's batches, or an index's entries.
#pragma once

#include "tester/inspect/input.hpp"
#include "tester/inspect/listing.hpp"

namespace tester {

constexpr std::size_t max_inspected_batch_bytes = std::size_t{64} << 20U;

bool starts_like_batch(protocol::ByteView start);
void inspect_segment(Input& input, LogKind kind, Listing& listing);

enum class IndexKind { offsets, times, transactions };

// `base_offset` is the segment's, which only the file's name tells.
void inspect_index(Input& input, IndexKind kind, std::optional<protocol::Offset> base_offset, Listing& listing);

}  // namespace tester
