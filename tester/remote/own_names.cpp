#include "tester/remote/own_names.hpp"

#include "tester/course/paths.hpp"

namespace tester {
namespace {

Json drawn_names(const Symbols& symbols, std::string_view kind) {
  Json names = Json::array();
  for (const auto& entry : symbols.values()) {
    const auto is_pinned = [&](const TopicSpec& topic) {
      return topic.pinned_name && "topic." + topic.symbol == entry.first;
    };
    if (entry.first.starts_with(kind) && std::ranges::none_of(symbols.owner().topics, is_pinned))
      names.push_back(entry.second);
  }
  return names;
}

}  // namespace

Json own_topics(const Symbols& symbols) {
  Json names = drawn_names(symbols, "topic.");
  // A case may also create a topic whose name it builds around a drawn one.
  for (const SendStep* send : symbols.owner().sends(protocol::ApiKey::create_topics)) {
    for (const Json* written : select(send->body, "Topics.Name")) {
      const auto name = symbols.try_resolve(*written);
      if (name && *name != *written && std::find(names.begin(), names.end(), *name) == names.end())
        names.push_back(*name);
    }
  }
  return names;
}

Json own_groups(const Symbols& symbols) { return drawn_names(symbols, "group."); }

}  // namespace tester
