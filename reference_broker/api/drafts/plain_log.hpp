// A first draft of a partition's log: one file, to which bytes are added and which is read whole. It knows nothing of
// batches or offsets. log/log.hpp is what it grows into.
#pragma once

#include <filesystem>

#include "protocol/bytes.hpp"
#include "protocol/types.hpp"

namespace broker {

class PlainLog {
 public:
  PlainLog(const std::filesystem::path& log_directory, const std::string& topic, protocol::PartitionIndex partition);

  // Both throw std::runtime_error if the file fails.
  void append(protocol::ByteView bytes) const;
  protocol::Bytes read_all() const;  // stage: fetch-from-disk

 private:
  std::filesystem::path file_;
};

}  // namespace broker
