#include "tester/launch/script_paths.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <set>
#include <vector>

#include "tester/text.hpp"

namespace tester {
namespace {

// Follows $0 through variables, `dirname` and `cd`. It runs nothing, and passes over loops and conditions.
class PathReader {
 public:
  // The second reading is for a function that uses a variable which is set further down.
  explicit PathReader(std::string_view script) {
    for (int reading = 0; reading < 2; ++reading) {
      rest_ = script;
      read_commands(end_of_script);
    }
  }

  // Relative to the script's folder.
  const std::set<fs::path>& paths() const { return paths_; }
  bool is_in_doubt() const { return is_in_doubt_; }

 private:
  static constexpr char end_of_script = '\0';
  static constexpr char own_folder = '\1';  // stands for the script's folder in a value
  static constexpr const char* unknown = "?";
  static constexpr int max_depth = 50;

  static bool is_derived(const std::string& value) { return value.find(own_folder) != std::string::npos; }

  bool take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string take_count(std::size_t count) {
    std::string taken(rest_.substr(0, count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string take_through(char last) {
    std::string taken = take_count(rest_.find(last));
    is_in_doubt_ |= take_count(1).empty();
    return taken;
  }

  // Reads a subshell's commands, and gives what the last of them prints.
  std::string read_commands(char closer) {
    const std::string directory_before = variables_["PWD"];
    std::string printed = unknown;
    std::vector<std::string> words;
    while (!rest_.empty() && !rest_.starts_with(closer)) {
      if (take(" ") || take("\t") || take("\\\n") || take("<<<") || take(">")) continue;
      if (take("<<-") || take("<<")) {
        read_here_document();
      } else if (take("#")) {
        take_count(rest_.find('\n'));
      } else if (take("\n") || take(";") || take("&") || take("|") || take(")")) {
        if (!words.empty()) printed = follow(std::exchange(words, {}), printed);
      } else if (!take("<")) {
        words.push_back(read_word(std::string(" \t\n;&|<>)") + closer, false));
      }
    }
    if (!words.empty()) printed = follow(words, printed);
    is_in_doubt_ |= take_count(1).empty() != (closer == end_of_script);
    variables_["PWD"] = directory_before;
    return printed;
  }

  // What follows "<<". Its text is no command, and may have a lone quote.
  void read_here_document() {
    take_count(rest_.find_first_not_of(' '));
    const std::string end = read_word(" \t\n;&|<>)", false);
    const std::size_t last_line = std::min(rest_.find("\n" + end + "\n"), rest_.find("\t" + end + "\n"));
    const std::string text = take_count(last_line);
    is_in_doubt_ |= last_line == std::string_view::npos || text.find("/..") != std::string::npos;
  }

  // With its quotes removed and its variables expanded.
  std::string read_word(const std::string& enders, bool is_quoted) {
    if (++depth_ > max_depth) rest_ = {};
    std::string word;
    while (!rest_.empty() && enders.find(rest_.front()) == std::string::npos) {
      if (take("\\")) {
        word += take_count(1);
      } else if (!is_quoted && take("'")) {
        word += take_through('\'');
      } else if (take("\"")) {
        word += read_word("\"", true);
        take_through('"');
      } else if (take("$(") || (!is_quoted && take("("))) {
        word += read_commands(')');
      } else if (take("`")) {
        word += read_commands('`');
      } else if (take("${")) {
        word += read_braces();
      } else {
        word += take("$") ? read_variable() : take_count(1);
      }
      if (word.size() > PATH_MAX) word = unknown;
    }
    --depth_;
    return word;
  }

  std::string read_variable() {
    const std::string name =
        take_count(rest_.find_first_not_of("0123456789_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"));
    if (name == "0" || name == "BASH_SOURCE") return own_folder + std::string("/script");
    return variables_.contains(name) ? variables_[name] : unknown;
  }

  // What follows "${".
  std::string read_braces() {
    std::string value = read_variable();
    if (take("[")) take_through(']');
    const bool has_default = take(":-") || take(":=") || take("-");
    std::string operation = read_word("}", true);
    take_through('}');
    if (has_default) return is_derived(value) ? value : operation;
    if (operation.empty() || operation.starts_with(":?") || operation == "%/") return value;
    if (operation == "%/*") return value + "/..";
    is_in_doubt_ |= is_derived(value) && !operation.starts_with('#');
    return unknown;
  }

  // Empty unless the path has to do with the script's folder.
  std::string resolved(const std::string& path) {
    if (is_derived(path)) return path.substr(path.rfind(own_folder));
    const std::string& directory = variables_["PWD"];
    return is_derived(directory) && path.find_first_of("/?") != 0 ? directory + "/" + path : "";
  }

  // Notes a command's paths, and gives what it prints if that is one. `piped` is what the command before it printed.
  std::string follow(std::vector<std::string> words, const std::string& piped) {
    if (words.front() == "xargs") words.push_back(piped);
    const bool is_message = words.size() > 1 && words.front() == "echo" && words[1].find(' ') != std::string::npos;
    if (is_message && std::ranges::none_of(words, is_derived)) return unknown;
    for (const std::string& word : words) {
      const std::size_t equals = word.find('=');
      const std::string value = equals == std::string::npos ? word : word.substr(equals + 1);
      if (equals != std::string::npos) {
        std::string& variable = variables_[word.substr(0, equals)];
        if (is_derived(value) || !is_derived(variable)) variable = value;
      }
      is_in_doubt_ |= value.starts_with("../") && std::ranges::any_of(words, is_derived);  // as after `make -C`
      for (const std::string& part : split(replaced(value, " ", ":"), ':')) {
        const std::string path = resolved(part.starts_with("-I") ? part.substr(2) : part);
        if (!path.empty()) paths_.insert(fs::path("." + path.substr(1)).lexically_normal());
      }
    }
    static const std::set<std::string> known{"cd", "pushd", "pwd", "dirname", "realpath", "readlink", "echo"};
    const auto command =
        std::ranges::find_if(words, [](const fs::path& word) { return known.contains(word.filename()); });
    if (command == words.end()) return unknown;
    if (command->ends_with("pwd")) return variables_["PWD"];
    const auto argument =
        std::find_if(command + 1, words.end(), [](const auto& word) { return !word.starts_with('-'); });
    // As of a function's argument, which may be the script's folder.
    is_in_doubt_ |= command->ends_with("dirname") && (argument == words.end() || argument->starts_with(unknown));
    std::string path = argument == words.end() ? "" : resolved(*argument);
    if (*command == "cd" || *command == "pushd") variables_["PWD"] = path;
    if (path.empty()) return unknown;
    return command->ends_with("dirname") ? path + "/.." : path;
  }

  std::string_view rest_;
  int depth_ = 0;
  std::map<std::string, std::string> variables_;
  std::set<fs::path> paths_;
  bool is_in_doubt_ = false;
};

}  // namespace

bool takes_its_folder_for_root(std::string_view script, const fs::path& folder) {
  const PathReader reader(script);
  const auto belongs_in_folder = [&](const fs::path& path) {
    std::error_code unreadable;
    const bool is_empty_folder = fs::is_directory(folder / path, unreadable) && fs::is_empty(folder / path, unreadable);
    return *path.begin() == ".." || (fs::exists(folder / path, unreadable) && !is_empty_folder &&
                                     !fs::exists(folder.parent_path() / path, unreadable));
  };
  return !reader.is_in_doubt() && std::ranges::none_of(reader.paths(), belongs_in_folder) &&
         std::ranges::any_of(reader.paths(), [](const fs::path& path) { return path != "script"; });
}

}  // namespace tester
