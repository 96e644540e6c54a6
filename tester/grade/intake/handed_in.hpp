// Which submissions a command line names, and what each is called.
#pragma once

#include <list>
#include <map>
#include <vector>

#include "tester/grade/intake/copy.hpp"

namespace tester {

struct Submission {
  std::string name;
  std::string origin;           // where it came from, for people
  std::vector<fs::path> parts;  // a platform may deliver several files of one student side by side
  std::string url;              // of a repository, in place of parts
  bool is_of_class = false;     // it came with --class
};

class HandedIn {
 public:
  // What `not_submissions` names is passed over, since a pattern such as * also finds the output and the roster.
  explicit HandedIn(std::vector<fs::path> not_submissions) : not_submissions_(std::move(not_submissions)) {}

  // A folder, a file, URL or NAME=URL. It takes the place of a namesake in a class that was added before.
  // Throws RigError if it does not exist, or if another has its name.
  void add(const std::string& argument);

  // Each entry of a folder, or of an archive, whose unpacked copy lasts as long as this. Throws RigError.
  void add_class(const fs::path& whole);

  // Sorted by name, so that every shard deals them out in the same way.
  std::vector<Submission> submissions() const;

  // Archives that lie beside submissions where all folders were named and no file, as `submissions/*/` does it. One
  // that is older than a folder of its name has been unpacked there, and is not among them.
  std::vector<fs::path> archives_left_out() const;

 private:
  void add_path(const fs::path& path, const fs::path& shown_folder, bool is_of_class);
  void displace_from_class(const std::string& name, const std::string& origin);
  void add_url(const std::string& name, const std::string& url);
  bool is_no_submission(const fs::path& path) const;

  std::vector<fs::path> not_submissions_;
  std::list<TemporaryDirectory> unpacked_classes_;
  std::map<std::string, Submission> by_name_;
};

}  // namespace tester
