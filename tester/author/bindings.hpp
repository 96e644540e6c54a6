// The values that a captured client took from replies, and the `bind` with which a draft takes them in its turn.
#pragma once

#include "tester/author/symbol_names.hpp"
#include "tester/json.hpp"

namespace tester {

class Bindings {
 public:
  // `steps` is the draft's list, which grows, and must outlive this.
  explicit Bindings(Json& steps) : steps_(steps) {}

  // The reply at the list's last step has `thing`, at `path`. A later offer of the same thing replaces this one.
  void offer(const std::string& thing, const std::string& name, const std::string& path);
  bool has(const std::string& thing) const { return offers_.contains(thing); }

  // "$bound.name", which also puts the `bind` on its step. Null if no reply has offered it.
  Json take(const std::string& thing);

 private:
  struct Offer {
    std::size_t step;
    std::string name;
    std::string path;
  };

  Json& steps_;
  std::map<std::string, Offer> offers_;
  SymbolNames names_;
};

}  // namespace tester
