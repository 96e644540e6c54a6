// A text file beside the logs with one offset for each, in Kafka's format: a version, a count, and then lines such as
// "orders 0 42". A log that is not listed has the offset 0.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "protocol/types.hpp"

namespace broker {

class OffsetCheckpoint {
 public:
  // A damaged file is reported and taken as empty: for both of its uses, 0 is the value that deletes nothing.
  explicit OffsetCheckpoint(std::string path);

  protocol::Offset get(std::string_view log_name) const;
  void set(std::string_view log_name, protocol::Offset offset);

  // Does nothing unless something has changed.
  void save();

  // For a log that is being opened. An offset past its end is from records that a crash took, or from an earlier
  // topic of its name. That is put right on disk at once, before new records get those offsets.
  void fit_to(std::string_view log_name, protocol::Offset end_offset);

 private:
  std::string path_;
  std::map<std::string, protocol::Offset, std::less<>> offsets_;
  bool changed_ = false;
};

}  // namespace broker
