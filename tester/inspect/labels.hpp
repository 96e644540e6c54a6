// Says what every byte of a frame or a log is. The inspector, the lessons' byte tables and the report all show these.
#pragma once

#include <filesystem>
#include <functional>

#include "protocol/reflect/value.hpp"

namespace tester {

enum class LabelRole {
  value,
  length,     // of the string, bytes or array at the path; or the byte that says whether a struct is null
  tag,        // the tag and size that stand before the tagged field at the path
  undecoded,  // all that follows the point where decoding stopped
};

// Labels come in the order of their bytes, and each byte has exactly one.
struct Label {
  std::string path;  // "Size", "Header.ApiKey", "Topics[0].TaggedFields", "Batches[0].Records[1].Key"
  LabelRole role = LabelRole::value;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string type;                    // "INT16", "COMPACT_STRING", "VARINT"
  std::string value;                   // one printable line: `3 (UNKNOWN_TOPIC_OR_PARTITION)`, `"foo"`, `2 entries`
  std::string problem;                 // a sentence, if these bytes are wrong: a bad CRC, or why decoding stopped
  std::optional<protocol::Json> json;  // what stands at the path, unless later labels say that
  bool inflated = false;               // part of a compressed batch's records: positions count in the inflated bytes

  // The path, and " length" or " tag" after it where that is the role.
  std::string name() const;
};

// Whose records a log holds. With `unknown`, a record is decoded if it is exactly one of Kafka's own.
enum class LogKind { plain, metadata, groups, share_state, unknown };

// By the directory that holds the file: __cluster_metadata-0 and so on.
LogKind log_kind_of(const std::filesystem::path& file);

// A frame starts with its size. `version` is the request's. These lists leave out inflated labels.
std::vector<Label> label_request(protocol::ByteView frame);
std::vector<Label> label_response(protocol::ApiKey api, protocol::Version version, protocol::ByteView frame);
std::vector<Label> label_log(protocol::ByteView segment, LogKind kind);

// Null if the position is past the last label.
const Label* label_at(const std::vector<Label>& labels, std::size_t position);

// Takes labels one at a time, inflated ones too, for what is too large to list.
using LabelSink = std::function<void(Label)>;

}  // namespace tester
