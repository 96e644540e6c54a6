// Reads fields that no schema describes, and labels each as it goes.
#pragma once

#include "tester/inspect/labels.hpp"

namespace tester {

// For the bytes that are left where decoding stopped.
Label undecoded_label(const std::string& owner, std::size_t begin, protocol::ByteView rest);

// For bytes that were decoded apart from those around them, and really start at `origin`.
LabelSink moved_by(std::size_t origin, const LabelSink& sink);

// For the bytes that a compressed batch inflates to.
LabelSink marked_inflated(const LabelSink& sink);

class FieldReader {
 public:
  // Says what a number means, or gives nothing.
  using Meaning = std::function<std::string(std::int64_t)>;

  FieldReader(protocol::Reader in, std::string path, const LabelSink& sink)
      : in_(in), path_(std::move(path)), sink_(sink), labelled_(in.position()) {}

  template <std::integral Int>
  Int integer(std::string_view name, const Meaning& meaning = {}) {
    start(name);
    const Int number = in_.integer<Int>();
    add_number((std::is_signed_v<Int> ? "INT" : "UINT") + std::to_string(8 * sizeof(Int)), number, meaning);
    return number;
  }

  std::int64_t varint(std::string_view name, const Meaning& meaning = {});
  std::int64_t varlong(std::string_view name, const Meaning& meaning = {});

  // A length and, unless it is -1, a reader of that many bytes, which the caller labels.
  std::optional<protocol::Reader> varint_bytes(std::string_view name);
  std::optional<protocol::Reader> int32_bytes(std::string_view name);

  // So many bytes, shown as text or hex.
  void payload(std::string_view name, std::size_t size);

  // `right` is empty if it cannot be worked out. `subject` is what has the CRC.
  void crc(std::optional<std::uint32_t> right, std::string_view subject);

  // A varint count of the entries that the caller then reads.
  std::size_t varint_count(std::string_view name);

  // For a field that the caller reads from `in()` between these two calls. `add` fills in the path and positions.
  void start(std::string_view name) { name_ = name; }
  void add(Label label);

  // Runs `read`. If that throws DecodeError or leaves bytes over, labels the rest with the reason and gives false.
  bool read_all(const std::function<void()>& read);

  protocol::Reader& in() { return in_; }
  std::string path_of(std::string_view name) const;

 private:
  std::optional<protocol::Reader> add_length(std::string type, std::int32_t size);
  void add_number(std::string type, std::int64_t number, const Meaning& meaning);

  protocol::Reader in_;
  std::string path_;
  const LabelSink& sink_;
  std::size_t labelled_;
  std::string name_;  // of the field being read
};

}  // namespace tester
