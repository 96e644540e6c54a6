// The one file that uses RE2.
#include "reference_broker/group/consumer/topic_regex.hpp"

#include <re2/re2.h>

namespace broker {
namespace {

RE2::Options topic_regex_options() {
  RE2::Options options(RE2::Quiet);
  options.set_max_mem(max_regex_memory_bytes);
  options.set_never_capture(true);
  return options;
}

}  // namespace

std::optional<std::string> validate_regex(const std::string& pattern) {
  const RE2 regex(pattern, topic_regex_options());
  return regex.ok() ? std::nullopt : std::optional(regex.error());
}

TopicNames topics_matching(const std::string& pattern, const Topics& topics) {
  const RE2 regex(pattern, topic_regex_options());
  TopicNames names;
  for (const auto& [name, topic] : topics.by_name()) {
    if (RE2::FullMatch(name, regex)) names.insert(name);
  }
  return names;
}

}  // namespace broker
