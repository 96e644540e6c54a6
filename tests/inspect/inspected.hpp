// Runs the inspector on a file, as the command does, and keeps what it printed.
#pragma once

#include <sstream>

#include "tester/errors.hpp"
#include "tester/inspect/inspect.hpp"
#include "tester/text.hpp"
#include "tests/support/paths.hpp"

namespace tester {

struct Inspected {
  std::vector<protocol::Json> items;
  std::string tree;
  std::string warnings;
  std::string error;
};

inline Inspected inspected(const InspectOptions& options) {
  std::ostringstream json;
  std::ostringstream tree;
  std::ostringstream warnings;
  std::ostringstream same_warnings;
  Inspected result;
  try {
    Listing as_json(json_printer(json), warnings);
    inspect(options, as_json);
    Listing as_tree(tree_printer(tree, false), same_warnings);
    inspect(options, as_tree);
  } catch (const RigError& error) {
    result.error = error.what();
  }
  for (const std::string& line : split(json.str(), '\n')) {
    if (!line.empty()) result.items.push_back(protocol::Json::parse(line));
  }
  result.tree = tree.str();
  result.warnings = warnings.str();
  return result;
}

inline Inspected inspected_content(std::string_view content, InspectOptions options = {.file = "pasted"}) {
  const support::ScratchDirectory scratch;
  options.file = scratch / options.file;
  write_file(options.file, content);
  return inspected(options);
}

inline std::string sample_capture(const std::string& name) { return support::checkout() / "tests/captures" / name; }

}  // namespace tester
