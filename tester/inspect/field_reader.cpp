#include "tester/inspect/field_reader.hpp"

#include <fmt/format.h>

#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {

Label undecoded_label(const std::string& owner, std::size_t begin, protocol::ByteView rest) {
  return {.path = protocol::path_below(owner, "Undecoded"),
          .role = LabelRole::undecoded,
          .begin = begin,
          .end = begin + rest.size(),
          .type = "BYTES",
          .value = rest.empty() ? "nothing" : payload_text(rest),
          .json = payload_json(rest)};
}

LabelSink moved_by(std::size_t origin, const LabelSink& sink) {
  return [origin, &sink](Label label) {
    if (!label.inflated) {
      label.begin += origin;
      label.end += origin;
    }
    sink(std::move(label));
  };
}

LabelSink marked_inflated(const LabelSink& sink) {
  return [&sink](Label label) {
    label.inflated = true;
    sink(std::move(label));
  };
}

std::int64_t FieldReader::varint(std::string_view name, const Meaning& meaning) {
  start(name);
  const std::int64_t number = in_.varint();
  add_number("VARINT", number, meaning);
  return number;
}

std::int64_t FieldReader::varlong(std::string_view name, const Meaning& meaning) {
  start(name);
  const std::int64_t number = in_.varlong();
  add_number("VARLONG", number, meaning);
  return number;
}

std::optional<protocol::Reader> FieldReader::varint_bytes(std::string_view name) {
  start(name);
  return add_length("VARINT", in_.varint());
}

std::optional<protocol::Reader> FieldReader::int32_bytes(std::string_view name) {
  start(name);
  return add_length("INT32", in_.integer<std::int32_t>());
}

void FieldReader::payload(std::string_view name, std::size_t size) {
  start(name);
  const protocol::ByteView bytes = in_.take(size);
  add({.type = "BYTES", .value = payload_text(bytes), .json = payload_json(bytes)});
}

void FieldReader::crc(std::optional<std::uint32_t> right, std::string_view subject) {
  start("Crc");
  const auto stored = in_.integer<std::uint32_t>();
  Label label{.type = "UINT32", .value = fmt::format("0x{:08x}", stored), .json = stored};
  if (right && right != stored)
    label.problem = fmt::format("{} has a wrong CRC: that of its bytes is 0x{:08x}", subject, *right);
  add(std::move(label));
}

std::optional<protocol::Reader> FieldReader::add_length(std::string type, std::int32_t size) {
  Label label{.role = LabelRole::length, .type = std::move(type)};
  label.value = size < 0 ? named_number(size, "null") : counted(static_cast<std::size_t>(size), "byte");
  if (size <= 0) label.json = size < 0 ? protocol::Json() : protocol::Json("");
  add(std::move(label));
  if (size < 0) return std::nullopt;
  const protocol::Reader content = in_.split(static_cast<std::size_t>(size));
  labelled_ = in_.position();
  return content;
}

std::size_t FieldReader::varint_count(std::string_view name) {
  start(name);
  const std::int32_t count = in_.varint();
  if (count < 0) throw protocol::DecodeError(fmt::format("has a length of {}", count), labelled_);
  Label label{.role = LabelRole::length, .type = "VARINT"};
  label.value = counted(static_cast<std::size_t>(count), "entry", "entries");
  if (count == 0) label.json = protocol::Json::array();
  add(std::move(label));
  return static_cast<std::size_t>(count);
}

void FieldReader::add(Label label) {
  label.path = path_of(name_);
  label.begin = std::exchange(labelled_, in_.position());
  label.end = labelled_;
  sink_(std::move(label));
}

bool FieldReader::read_all(const std::function<void()>& read) {
  protocol::Reader rest = in_;
  std::string problem;
  try {
    read();
    if (in_.remaining() == 0) return true;
    problem = fmt::format("the last field{} is followed by {}", path_.empty() ? "" : " of " + path_,
                          counted(in_.remaining(), "byte"));
  } catch (const protocol::DecodeError& error) {
    problem = fmt::format("{} {}", path_of(name_), error.what());
  }
  rest.take(labelled_ - rest.position());
  Label label = undecoded_label(path_, labelled_, rest.rest());
  label.problem = std::move(problem);
  sink_(std::move(label));
  return false;
}

std::string FieldReader::path_of(std::string_view name) const { return protocol::path_below(path_, name); }

void FieldReader::add_number(std::string type, std::int64_t number, const Meaning& meaning) {
  add({.type = std::move(type), .value = named_number(number, meaning ? meaning(number) : ""), .json = number});
}

}  // namespace tester
