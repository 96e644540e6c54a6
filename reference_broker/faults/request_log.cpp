#include "reference_broker/faults/request_log.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <cstring>

#include "reference_broker/common/text.hpp"

namespace broker::faults {

RequestLog::RequestLog(const std::filesystem::path& file) : out_(file, std::ios::app) {
  if (!out_)
    throw std::runtime_error(fmt::format("cannot write {}: {}", in_quotes(file.string()), std::strerror(errno)));
}

void RequestLog::write(const protocol::Json& entry, protocol::Timestamp now) {
  if (!is_open()) return;
  protocol::Json line = {{"time_ms", now}};
  line.update(entry);
  out_ << protocol::to_text(line) + '\n' << std::flush;
  if (out_) return;
  spdlog::error("the request log ends here, until the script is read again: {}", std::strerror(errno));
  out_.close();
}

}  // namespace broker::faults
