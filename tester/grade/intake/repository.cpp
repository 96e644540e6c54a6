#include "tester/grade/intake/repository.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "tester/grade/nobody.hpp"
#include "tester/grade/own_files.hpp"
#include "tester/launch/process.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A bare clone with the last commit of each branch. Git runs only in this, and never in a student's own repository,
// whose settings can name programs to run.
class Clone {
 public:
  Clone(const std::string& from, const Allowance& allowance) : from_(from), allowance_(allowance) {
    if (installed_programs("git").empty()) throw Unclear("It is a git repository, and git is not installed here.");
    const std::size_t hash = is_url(from) ? from.find('#') : std::string::npos;
    const std::string branch = hash == std::string::npos ? "--no-single-branch" : "--branch=" + from.substr(hash + 1);
    git({"clone", "--quiet", "--bare", "--no-local", "--depth=1", branch, "--", from.substr(0, hash), "."});
    source_ = {{"commit", newest_commit()}, {"fetched", fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))}};
  }

  const Json& source() const { return source_; }

  void write_tar(const fs::path& tar) const {
    write_file(folder_ / "info/attributes", "* -export-ignore -export-subst -filter\n");
    git({"--git-dir=.", "archive", "--format=tar", "--output=" + fs::absolute(tar).string(), source_["commit"]});
  }

  bool differs_from(const fs::path& files) const {
    const std::string tree = "--work-tree=" + files.string();
    write_file(folder_ / "info/attributes", "* -filter\n");
    git({"--git-dir=.", tree, "read-tree", source_["commit"]});
    return !git({"--git-dir=.", tree, "ls-files", "--modified", "--others", "--exclude-standard"}).empty();
  }

 private:
  // A server's HEAD often names `master` while the student has pushed only `main`.
  std::string newest_commit() const {
    std::vector<std::string> commits = git({"--git-dir=.", "rev-list", "-1", "--ignore-missing", "HEAD", "--"});
    if (commits.empty()) commits = git({"--git-dir=.", "rev-list", "--no-walk", "--branches"});
    if (commits.empty()) throw Unclear("Its repository has no commit.");
    if (commits.size() > 1)
      throw Unclear("Its repository has several branches and no default. Name one, as URL#BRANCH.");
    return commits.front();
  }

  // The lines that it prints. It may ask for no password, and write no file of more than twice the allowance.
  std::vector<std::string> git(const std::vector<std::string>& arguments) const {
    const TemporaryDirectory scratch;
    const std::string script = fmt::format(
        R"(ulimit -f {}; GIT_TERMINAL_PROMPT=0 SSH_ASKPASS=false SSH_ASKPASS_REQUIRE=force exec git "$@" >"$0")",
        allowance_.megabytes() << 12U);
    std::vector<std::string> words{"/bin/sh", "-c", script, scratch / "lines"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const auto finished = run_to_end(words, folder_.path(), allowance_.time());
    if (!finished) throw Unclear(fmt::format("Git took more than {} s to fetch it.", allowance_.time().count()));
    if (!finished->ending.is_success()) throw Unclear("Git cannot fetch it: " + complaint_in(*finished));
    std::vector<std::string> lines = split(read_file(scratch / "lines"), '\n');
    std::erase(lines, "");
    return lines;
  }

  std::string complaint_in(const Completed& finished) const {
    const std::string url = from_.substr(0, from_.find('#'));
    const std::string said = replaced(finished.output, url, public_url(url));
    const std::string first = said.substr(0, said.find("\n\n"));  // what follows is advice for any failure
    return said.empty() ? "git " + finished.ending.describe() : replaced(last_lines(first, 3), "\n", " ");
  }

  std::string from_;
  const Allowance& allowance_;
  TemporaryDirectory folder_;
  Json source_;
};

}  // namespace

bool is_url(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string::npos || text.find('/') < colon) return false;
  return text.compare(colon, 3, "://") == 0 || text.find('@') < colon;
}

std::string public_url(const std::string& url) {
  if (!url.starts_with("http")) return url;
  const std::size_t host = url.find("://") + 3;
  const std::size_t at = url.substr(0, url.find('/', host)).rfind('@');
  return at == std::string::npos ? url : url.substr(0, host) + url.substr(at + 1);
}

bool is_packed_repository(const fs::path& path) {
  if (fs::is_regular_file(path)) return path.extension() == ".bundle";
  return fs::is_regular_file(path / "HEAD") && fs::is_directory(path / "objects") && fs::is_directory(path / "refs");
}

Json export_repository(const std::string& from, const fs::path& tar, const Allowance& allowance) {
  const Clone clone(from, allowance);
  clone.write_tar(tar);
  return clone.source();
}

Json source_of_clone(const fs::path& folder, const Allowance& allowance) {
  if (!fs::is_directory(fs::symlink_status(folder / ".git"))) return {};
  try {
    const Clone clone(folder, allowance);
    Json source = clone.source();
    if (clone.differs_from(folder)) source["changed"] = true;
    return source;
  } catch (const Unclear&) {
    return {};  // its files are what is graded, and they are there
  }
}

bool FetchedRepositories::has(const std::string& name, const std::string& url) const {
  return fs::exists(facts_of(name)) && fs::exists(files_of(name)) &&
         source_of(name).value("url", "") == printable(public_url(url));
}

void FetchedRepositories::fetch(const std::string& name, const std::string& url, const Allowance& allowance) const {
  const TemporaryDirectory scratch;
  Json source = export_repository(url, scratch / "files.tar", allowance);
  source["url"] = printable(public_url(url));
  make_way_for_folder(folder_);
  OwnFiles files(folder_);
  files.remove(facts_of(name).filename());
  files.write(files_of(name).filename(), read_file(scratch / "files.tar"));
  files.write(facts_of(name).filename(), readable_json(source));
}

Json FetchedRepositories::source_of(const std::string& name) const {
  Json source = parse_json(read_file(facts_of(name)));
  if (!source.is_object())
    throw RigError(fmt::format("{} is damaged. Remove it to fetch anew", facts_of(name).string()));
  return source;
}

}  // namespace tester
