// Flushes many files of one log directory. It goes by name and touches no Log, so any thread may call it.
#pragma once

#include <string>
#include <vector>

namespace broker {

// A file that is gone is passed over: retention may have deleted it meanwhile. Throws StorageError.
void flush_files(const std::string& log_dir, const std::vector<std::string>& paths);

}  // namespace broker
