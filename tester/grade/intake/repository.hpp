// Submissions that come by git. A commit's own date is whatever its author typed, so the time of fetching is recorded.
#pragma once

#include "tester/grade/intake/copy.hpp"
#include "tester/json.hpp"

namespace tester {

// As https://host/ada.git or git@host:ada.git, with #BRANCH or #TAG if one is meant.
bool is_url(const std::string& text);

// Without the user and the token that it may hold.
std::string public_url(const std::string& url);

// A bundle or a bare repository, which has commits and no files to work on.
bool is_packed_repository(const fs::path& path);

// Writes the files of the newest commit into the tar file, and gives {"commit", "fetched"}. `from` is a URL or a packed
// repository. Throws Unclear.
Json export_repository(const std::string& from, const fs::path& tar, const Allowance& allowance);

// The same facts of a folder that is a clone, with "changed" if its files are not the commit's. Null for any other.
Json source_of_clone(const fs::path& folder, const Allowance& allowance);

// The repositories that a run has fetched. They are kept, so that a later run, such as one for other points, does not
// grade what was pushed after the deadline.
class FetchedRepositories {
 public:
  explicit FetchedRepositories(const fs::path& output) : folder_(output / "repositories") {}

  bool has(const std::string& name, const std::string& url) const;

  // Throws Unclear, and then keeps what it had.
  void fetch(const std::string& name, const std::string& url, const Allowance& allowance) const;

  fs::path files_of(const std::string& name) const { return folder_ / (name + ".tar"); }
  Json source_of(const std::string& name) const;

 private:
  fs::path facts_of(const std::string& name) const { return folder_ / (name + ".json"); }

  fs::path folder_;
};

}  // namespace tester
