#include "tester/solution/file_list.hpp"

#include "tester/text.hpp"

namespace tester {

FileList file_list_of(const Course& course, const Stage& stage) {
  FileList list;
  if (stage.hardening || stage.is_added) return list;
  bool is_heart = true;
  for (const std::string& line : split(course.files().read("stages/" + stage.slug + "/files.txt"), '\n')) {
    if (line.empty()) {
      is_heart = false;
    } else if (line.starts_with("# ")) {
      list.summary.push_back(line.substr(2));
    } else if (line.starts_with('-')) {
      list.dropped.push_back(line.substr(1));
    } else {
      list.paths.push_back(line);
      if (is_heart) list.heart.push_back(line);
    }
  }
  return list;
}

}  // namespace tester
