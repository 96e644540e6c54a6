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

// A case may also use a name that it builds around a drawn one.
void add_built_names(Json& names, const Symbols& symbols, const SendStep& send, const char* path) {
  for (const Json* written : select(send.body, path)) {
    const auto name = symbols.try_resolve(*written);
    if (name && *name != *written && std::find(names.begin(), names.end(), *name) == names.end())
      names.push_back(*name);
  }
}

}  // namespace

Json own_topics(const Symbols& symbols) {
  Json names = drawn_names(symbols, "topic.");
  for (const SendStep* send : symbols.owner().sends(protocol::ApiKey::create_topics))
    add_built_names(names, symbols, *send, "Topics.Name");
  return names;
}

Json own_groups(const Symbols& symbols) {
  Json names = drawn_names(symbols, "group.");
  for (const SendStep* send : symbols.owner().sends()) {
    for (const char* path : {"GroupId", "Resources[ResourceType=32].ResourceName"})
      add_built_names(names, symbols, *send, path);
  }
  return names;
}

}  // namespace tester
