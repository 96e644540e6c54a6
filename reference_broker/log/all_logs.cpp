// One log's fault must not keep work from the rest.
#include "reference_broker/log/all_logs.hpp"

#include <spdlog/spdlog.h>

namespace broker {

bool for_each_log(const Storage& storage, const std::function<void(Log&)>& work) {
  bool all_done = true;
  for (const auto& [name, log] : storage.logs) {
    try {
      work(*log);
    } catch (const StorageError& error) {
      spdlog::error("{}", error.what());
      all_done = false;
    }
  }
  return all_done;
}

void close_logs(const Storage& storage) {
  storage.files.check_directory();
  const bool all_closed = for_each_log(storage, [](const Log& log) {
    for (const auto& part : log.parts()) part->closing();
  });
  if (!all_closed) return;
  for (const auto& step : storage.after_close) step();
}

}  // namespace broker
