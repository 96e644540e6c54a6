#include "protocol/decoder.hpp"

#include <fmt/format.h>

namespace protocol {

void Decoder::read(std::string& value) {
  constexpr std::size_t max_string_bytes = std::numeric_limits<std::int16_t>::max();  // compact or not
  const std::size_t size = required_length(dialect_.string_length());
  if (size > max_string_bytes) throw DecodeError(fmt::format("is a string of {} bytes", size), in_->position());
  value = as_text(in_->take(size));
}

void Decoder::read(Bytes& value) { value = copy_of(in_->take(required_length(dialect_.array_length()))); }

void Decoder::read(Records& value) { value = in_->take(in_->length(dialect_.array_length()).value_or(0)); }

bool Decoder::skip_null_length(LengthKind kind) {
  Reader ahead = *in_;
  if (ahead.length(kind)) return false;
  *in_ = ahead;
  return true;
}

std::size_t Decoder::required_length(LengthKind kind) {
  const std::size_t start = in_->position();
  const auto length = in_->length(kind);
  if (!length) throw DecodeError("is null, which this field may not be", start);
  return *length;
}

std::size_t Decoder::entry_count() {
  const std::size_t count = required_length(dialect_.array_length());
  entries_ += count;
  if (entries_ > max_entries_per_message) {
    throw DecodeError(fmt::format("has more than {} array entries", max_entries_per_message), in_->position());
  }
  return count;
}

}  // namespace protocol
