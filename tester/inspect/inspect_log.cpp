#include "tester/inspect/inspect_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/record_batch.hpp"
#include "tester/inspect/batch_labels.hpp"
#include "tester/inspect/message_set_labels.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

bool is_all_zeros(protocol::ByteView bytes) {
  return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
}

struct UnreadRest {
  std::size_t bytes = 0;
  bool is_zeros = true;
};

UnreadRest skip_rest(Input& input) {
  constexpr std::size_t block_bytes = 1 << 16;
  UnreadRest rest;
  for (auto block = input.peek(block_bytes); !block.empty(); block = input.peek(block_bytes)) {
    rest = {rest.bytes + block.size(), rest.is_zeros && is_all_zeros(block)};
    input.skip(block.size());
  }
  return rest;
}

ListedItem batch_item(protocol::ByteView batch, std::size_t number, std::size_t position, LogKind kind) {
  ListedItem item{.title = fmt::format("Batch {} at byte {}", number, position),
                  .facts = {{"batch", number}, {"position", position}, {"bytes", batch.size()}},
                  .bytes = batch,
                  .origin = position,
                  .walk = [=](const LabelSink& sink) { walk_batch(protocol::Reader(batch), "", kind, sink); }};
  if (starts_like_old_message(batch)) {
    item.subtitle =
        fmt::format("a message of magic {}, {}", batch[protocol::batch_layout::magic], counted(batch.size(), "byte"));
  } else if (batch.size() >= protocol::batch_layout::header_bytes) {
    const protocol::BatchHeader header = protocol::read_batch_header(batch);
    item.subtitle =
        fmt::format("offsets {} to {}, {}", header.base_offset,
                    wrapping_sum(header.base_offset, header.last_offset_delta), counted(batch.size(), "byte"));
  }
  return item;
}

std::size_t index_entry_bytes(IndexKind kind) {
  return kind == IndexKind::offsets ? 8 : kind == IndexKind::times ? 12 : 34;
}

// Gives the number by which the entries are sorted.
std::int64_t read_index_entry(FieldReader& fields, IndexKind kind, std::optional<protocol::Offset> base_offset) {
  const auto absolute = [&](std::int64_t relative) {
    return base_offset ? fmt::format("offset {}", wrapping_sum(*base_offset, relative)) : "";
  };
  if (kind == IndexKind::offsets) {
    const auto offset = fields.integer<std::int32_t>("RelativeOffset", absolute);
    fields.integer<std::int32_t>("Position");
    return offset;
  }
  if (kind == IndexKind::times) {
    const auto timestamp = fields.integer<std::int64_t>("Timestamp", utc_text);
    fields.integer<std::int32_t>("RelativeOffset", absolute);
    return timestamp;
  }
  fields.integer<std::int16_t>("Version");
  fields.integer<std::int64_t>("ProducerId");
  fields.integer<std::int64_t>("FirstOffset");
  const auto last_offset = fields.integer<std::int64_t>("LastOffset");
  fields.integer<std::int64_t>("LastStableOffset");
  return last_offset;
}

}  // namespace

bool starts_like_batch(protocol::ByteView start) {
  // No offset reaches 2^48, and no text starts with two zero bytes.
  return start.size() > protocol::batch_layout::magic && is_all_zeros(start.first(2)) &&
         (start[protocol::batch_layout::magic] == protocol::batch_magic || starts_like_old_message(start)) &&
         declared_batch_bytes(start).value_or(SIZE_MAX) <= max_inspected_batch_bytes;
}

void inspect_segment(Input& input, LogKind kind, Listing& listing) {
  constexpr std::size_t length_end = protocol::batch_layout::leader_epoch;
  constexpr std::size_t magic_end = protocol::batch_layout::magic + 1;
  for (std::size_t number = 0; !input.peek(1).empty(); ++number) {
    const std::size_t position = input.position();
    const bool ends_early = input.peek(length_end).size() < length_end;
    const std::size_t size = ends_early ? length_end : declared_batch_bytes(input.peek(magic_end)).value_or(0);
    if (size == 0 || size > max_inspected_batch_bytes) {
      const std::string start = protocol::to_hex(input.peek(length_end), " ");
      const UnreadRest rest = skip_rest(input);
      const std::string cause = rest.is_zeros ? "they are zeros, as in a preallocated segment or after a crash"
                                              : fmt::format("they start with {}, which is no batch of up to {} MiB",
                                                            start, max_inspected_batch_bytes >> 20U);
      return listing.warn(
          fmt::format("the last {} bytes, from byte {}, are left out: {}", rest.bytes, position, cause));
    }
    listing.show(batch_item(input.peek(size), number, position, kind));
    input.skip(size);
  }
}

void inspect_index(Input& input, IndexKind kind, std::optional<protocol::Offset> base_offset, Listing& listing) {
  const std::size_t size = index_entry_bytes(kind);
  std::optional<std::int64_t> previous;
  for (std::size_t number = 0; !input.peek(1).empty(); ++number) {
    const std::size_t position = input.position();
    const protocol::ByteView entry = input.peek(size);
    if (is_all_zeros(entry)) {
      const UnreadRest rest = skip_rest(input);
      return listing.warn(fmt::format("the last {} bytes, from byte {}, are left out: {}", rest.bytes, position,
                                      rest.is_zeros ? "they are the zeros that pad an active segment's index"
                                                    : "an entry of zeros ends an index, though more follows it here"));
    }
    std::optional<std::int64_t> key;
    listing.show({.title = fmt::format("Entry {} at byte {}", number, position),
                  .facts = {{"entry", number}, {"position", position}},
                  .bytes = entry,
                  .origin = position,
                  .walk = [&](const LabelSink& sink) {
                    FieldReader fields(protocol::Reader(entry), "", sink);
                    fields.read_all([&] { key = read_index_entry(fields, kind, base_offset); });
                  }});
    if (key && key <= previous) listing.warn(fmt::format("entry {} is out of order: an index must rise", number));
    previous = key;
    input.skip(size);
  }
}

}  // namespace tester
