// The files that grade has written into one folder. A teacher may add others there, and edit these.
#pragma once

#include "tester/files.hpp"
#include "tester/json.hpp"

namespace tester {

// The folder keeps a checksum of each. Whatever stands in a file's place and does not match is moved aside.
class OwnFiles {
 public:
  static constexpr const char* record_file = ".brokerlab-written";

  explicit OwnFiles(fs::path folder);

  void write(const std::string& name, std::string_view content);
  void remove(const std::string& name);

  // Counts the file as written here if this is its content.
  void recognise(const std::string& name, std::string_view content);

 private:
  void move_aside_unless_own(const std::string& name);

  fs::path folder_;
  Json checksums_ = Json::object();
};

// Moves aside a file or a link that stands where a folder must be, since a link could lead to anybody's files.
void make_way_for_folder(const fs::path& path);

}  // namespace tester
