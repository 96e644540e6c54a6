#include "tester/author/bindings.hpp"

namespace tester {

void Bindings::offer(const std::string& thing, const std::string& name, const std::string& path) {
  offers_[thing] = {steps_.size() - 1, name, path};
}

Json Bindings::take(const std::string& thing) {
  const auto offer = offers_.find(thing);
  if (offer == offers_.end()) return nullptr;
  const std::string& name = names_.of(thing, offer->second.name);
  steps_[offer->second.step]["bind"][name] = offer->second.path;
  return "$bound." + name;
}

}  // namespace tester
