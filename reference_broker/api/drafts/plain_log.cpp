#include "reference_broker/api/drafts/plain_log.hpp"

#include <fstream>
#include <stdexcept>

#include "protocol/bytes.hpp"
#include "protocol/types.hpp"
#include "reference_broker/config/read_file.hpp"

namespace broker {

PlainLog::PlainLog(const std::filesystem::path& log_directory, const std::string& topic,
                   protocol::PartitionIndex partition)
    : file_(log_directory / (topic + "-" + std::to_string(partition)) / "00000000000000000000.log") {}

void PlainLog::append(protocol::ByteView bytes) const {
  std::filesystem::create_directories(file_.parent_path());
  std::ofstream out(file_, std::ios::binary | std::ios::app);
  if (!(out << protocol::as_text(bytes) << std::flush)) throw std::runtime_error("cannot write to " + file_.string());
}

// stage: fetch-from-disk
protocol::Bytes PlainLog::read_all() const {
  const std::string content = read_file(file_, std::filesystem::file_size(file_));
  return {content.begin(), content.end()};
}

}  // namespace broker
