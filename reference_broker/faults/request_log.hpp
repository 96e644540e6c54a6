// The log of the requests seen, one JSON object a line. Each is written before its request is answered, so a test
// that has its reply can read the line.
#pragma once

#include <filesystem>
#include <fstream>

#include "protocol/reflect/value.hpp"

namespace broker::faults {

class RequestLog {
 public:
  RequestLog() = default;

  // Appends to the file. Throws std::runtime_error if it cannot.
  explicit RequestLog(const std::filesystem::path& file);

  bool is_open() const { return out_.is_open(); }

  // Adds the time to the entry. Does nothing if there is no file.
  void write(const protocol::Json& entry, protocol::Timestamp now);

 private:
  std::ofstream out_;
};

}  // namespace broker::faults
