// Checks the symbols that a case writes, against what it has declared and bound so far.
#pragma once

#include "tester/course/cases.hpp"

namespace tester {

class SymbolCheck {
 public:
  // `topics` are those that the case, or the steps that prepare it, declare. The node must outlive this.
  SymbolCheck(const YamlNode& owner, std::vector<std::string> topics) : owner_(owner), topics_(std::move(topics)) {}

  // Every text and key in it, but for the words that only people read.
  void check(const YamlNode& value, const Where& where);

  // Whether the case declares this topic, and pins no name for it.
  bool has_drawn_topic(const std::string& name) const {
    return owner_["topics"].has(name) && !owner_["topics"][name].has("name");
  }

  // From now on its `bind`s have values.
  void note_binds(const YamlNode& node, const Step& step);

  // A value of the kind that the scalar will be once its symbols are resolved. Empty where that is not known.
  std::optional<Json> sample_of(const YamlNode& scalar) const;

 private:
  struct Bound {
    const protocol::FieldSchema* field = nullptr;  // null if the path has a mistake
    std::string why_absent;                        // from every reply that should have given it
  };

  void check_text(const std::string& text, int line, const Where& where);
  std::string problem_of(const std::string& kind, const std::string& name, bool is_whole_value) const;
  std::string bound_problem(const std::string& name) const;

  const YamlNode& owner_;
  std::vector<std::string> topics_;
  std::map<std::string, Bound> bound_;
  std::set<std::string> used_batches_;
};

// Empty if the reply has the field, as it may not in an old or a new version.
std::string why_absent(const VersionedApi& api, const std::string& path);

}  // namespace tester
