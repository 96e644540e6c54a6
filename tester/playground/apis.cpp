#include "tester/playground/apis.hpp"

#include <fmt/format.h>
#include <strings.h>

#include "tester/course/course.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

bool same_but_for_case(const std::string& typed, std::string_view name) {
  return typed.size() == name.size() && ::strncasecmp(typed.c_str(), name.data(), name.size()) == 0;
}

bool belongs_to_no_api(const protocol::MessageSchema& schema) {
  return schema.family != protocol::Family::request && schema.family != protocol::Family::response;
}

}  // namespace

std::vector<std::string> api_names() {
  std::vector<std::string> names;
  for (const KnownApi& api : known_apis()) names.emplace_back(api.name);
  return names;
}

std::vector<std::string> api_and_schema_names() {
  std::vector<std::string> names = api_names();
  for (const protocol::MessageSchema& schema : protocol::all_schemas()) {
    if (belongs_to_no_api(schema)) names.emplace_back(schema.name);
  }
  return names;
}

KnownApi api_meant_by(const std::string& typed, const std::vector<std::string>& names) {
  const auto key = parse_integer(typed);
  for (const KnownApi& api : known_apis()) {
    for (const char* suffix : {"", "Request", "Response"}) {
      if (key == static_cast<int>(api.key) || same_but_for_case(typed, std::string(api.name) + suffix)) return api;
    }
  }
  if (key) throw RigError(fmt::format("no API has the key {}. `brokerlab schema` lists them.", *key));
  throw RigError(fmt::format("there is no API \"{}\".{}", typed, suggestion(typed, names)));
}

const protocol::MessageSchema* other_schema_meant_by(const std::string& typed) {
  for (const protocol::MessageSchema& schema : protocol::all_schemas()) {
    if (belongs_to_no_api(schema) && same_but_for_case(typed, schema.name)) return &schema;
  }
  return nullptr;
}

protocol::Version usual_version(const KnownApi& api) {
  // A step reads as in "send: Fetch v16". Counting those in the text costs far less than loading every case.
  const std::string step = fmt::format(" {} v", api.name);
  const Course course;
  std::map<std::int64_t, int> uses;
  for (const Stage& stage : course.stages()) {
    const std::string text = course.files().read(stage.cases_path());
    for (std::size_t at = text.find(step); at != std::string::npos; at = text.find(step, at + 1)) {
      const std::size_t start = at + step.size();
      ++uses[parse_integer(text.substr(start, text.find_first_not_of("0123456789", start) - start)).value_or(-1)];
    }
  }
  protocol::Version usual = api.versions.last;
  for (protocol::Version version = usual; version >= api.versions.first; --version) {
    if (uses[version] > uses[usual]) usual = version;
  }
  return usual;
}

protocol::Version require_version(std::string_view name, protocol::Versions versions, std::int64_t version) {
  if (version >= versions.first && version <= versions.last) return static_cast<protocol::Version>(version);
  throw RigError(fmt::format("{} has {}, and no version {}", name, versions_text(versions), version));
}

std::string versions_text(protocol::Versions versions) {
  if (versions.first > versions.last) return "no stable version";
  if (versions.first == versions.last) return fmt::format("version {}", versions.first);
  return fmt::format("versions {} to {}", versions.first, versions.last);
}

}  // namespace tester
