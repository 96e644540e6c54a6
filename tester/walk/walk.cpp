#include "tester/walk/walk.hpp"

namespace tester::walk {

int Walk::version(Chooser& choose, const std::string& api, int usual, int least, int most) const {
  std::vector<int> versions = syllabus.versions_of(api);
  std::erase_if(versions, [&](int each) { return each < least || each > most; });
  const std::size_t drawn = choose.below(2 * std::max<std::size_t>(versions.size(), 1));
  return drawn % 2 == 0 || versions.empty() ? usual : versions[drawn / 2];
}

std::string Walk::id_of(Topic& topic) {
  if (!topic.id.empty()) return topic.id;
  if (!topic.exists()) return "$id." + topic.symbol;
  const std::string bound = script.new_name("id");
  script.send("Metadata", 12,
              {{"Topics", just({{"Name", topic.name()}})}, {"AllowAutoTopicCreation", false}})["bind"] = {
      {bound, "Topics[0].TopicId"}};
  return topic.id = "$bound." + bound;
}

Json& Walk::entry_of(Json& list, Topic& topic, const std::string& name_field, bool by_id) {
  return by_id ? entry_with(list, "TopicId", id_of(topic)) : entry_with(list, name_field, topic.name());
}

}  // namespace tester::walk
