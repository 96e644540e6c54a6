#include "tester/playground/typed_request.hpp"

#include <fmt/format.h>

#include "protocol/reflect/compose.hpp"
#include "tester/mapping.hpp"
#include "tester/playground/apis.hpp"
#include "tester/playground/typed_message.hpp"

namespace tester {
namespace {

using protocol::ApiKey;
using protocol::Version;

// No message is half as deep, and what walks a value does so by recursion.
constexpr int max_json_depth = 64;

Json parse_typed(const std::string& text) try {
  return protocol::parse_json_or_throw(text, [](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > max_json_depth) throw RigError(fmt::format("the JSON is nested more than {} deep", max_json_depth));
    if (event == Json::parse_event_t::key && (parsed == "Undecoded" || parsed == "known_bytes"))
      throw RigError("the inspector could not decode all of this request, so its JSON does not give its bytes");
    return true;
  });
} catch (const Json::exception& error) {
  const std::string_view what = error.what();  // which starts with the library's own code in brackets
  throw RigError(
      fmt::format("the request is not one JSON value: {}.\nJSON has straight double quotes, plain spaces, and no comma "
                  "before ] or }}. To send a file, give - < FILE",
                  what.substr(what.find("] ") + 2)));
}

// Two requests are of no use with their defaults: Kafka refuses the one, and the other asks for no topic.
Json body_if_none_is_given(ApiKey api, std::optional<std::int64_t> version) {
  if (api == ApiKey::api_versions && version.value_or(3) >= 3)
    return {{"ClientSoftwareName", "brokerlab"}, {"ClientSoftwareVersion", "1"}};
  if (api == ApiKey::metadata && version != 0) return {{"Topics", nullptr}};
  return Json::object();
}

// {"Topic": "orders", "Records": [...]} stands for a Produce to one partition that waits for its answer.
Json produce_in_full(const Json& body) {
  const Mapping brief(body, "Produce", {"Topic", "Partition", "Records", "Acks", "TimeoutMs"});
  if (!brief.has("Records")) brief.refuse(R"(give "Records", such as ["one", {"Key": "k", "Value": "two"}])");
  const Json partition{{"Index", brief.number("Partition").value_or(0)}, {"Records", brief["Records"]}};
  const Json topic{{"Name", brief.text("Topic")}, {"PartitionData", Json::array({partition})}};
  return {{"Acks", brief.number("Acks").value_or(-1)},
          {"TimeoutMs", brief.number("TimeoutMs").value_or(5000)},
          {"TopicData", Json::array({topic})}};
}

TypedRequest request_in_version(const KnownApi& api, std::int64_t version, const Json& given_header, const Json& body) {
  // ApiVersions alone has an answer to a version that does not exist, so it alone may be sent in one.
  const Version written_as = api.key == ApiKey::api_versions && !api.versions.contains(static_cast<Version>(version))
                                 ? api.versions.last
                                 : require_version(api.name, api.versions, version);
  const protocol::FrameLayout layout = layout_of_request(api.key, written_as);
  Json header{{"CorrelationId", 1}};
  if (layout.header_version > 0) header["ClientId"] = "brokerlab";
  header.update(given_header);
  header.update({{"RequestApiKey", static_cast<int>(api.key)}, {"RequestApiVersion", version}});
  const Bytes header_bytes = typed_message(*layout.header, layout.header_version, header);
  Bytes frame = protocol::frame_of(header_bytes, typed_message(*layout.body, written_as, body));
  const AskedFor asked = *asked_by(frame);
  return {asked, std::move(frame)};
}

// The usual version if it has all the fields that were given, or else the newest that has.
TypedRequest request_in_fitting_version(const KnownApi& api, const Json& header, const Json& body) {
  const Version usual = usual_version(api);
  std::vector<Version> versions{usual};
  const protocol::MessageSchema* served = protocol::request_schema(api.key);
  const protocol::Versions others = served == nullptr ? api.versions : served->versions;
  for (Version version = others.last; version >= others.first; --version) versions.push_back(version);
  std::string first_refusal;
  for (const Version version : versions) {
    try {
      return request_in_version(api, version, header, body);
    } catch (const VersionLacksField& refusal) {
      if (first_refusal.empty()) first_refusal = refusal.what();
    }
  }
  throw RigError(fmt::format("no version of {} has all of these fields. {}", api.name, first_refusal));
}

}  // namespace

TypedRequest typed_request(const KnownApi& api, const std::optional<std::string>& json,
                           std::optional<std::int64_t> version) {
  Json body = json ? parse_typed(*json) : body_if_none_is_given(api.key, version);
  Json header = Json::object();
  if (body.contains("body")) {
    const Json whole = std::move(body);
    const Mapping line(whole, "the line",
                       {"direction", "api", "version", "correlation_id", "bytes", "connection", "client", "server",
                        "time_us", "header", "body", "problems"});
    if (line.text_or("direction", "request") != "request") line.refuse("it is of a response, and not of a request");
    if (line.has("api") && line.text("api") != api.name)
      line.refuse(fmt::format("it is of {}, and not of {}", line.text("api"), api.name));
    if (!version) version = line.number("version");
    header = line.mapping("header");
    body = line["body"];
  }
  if (api.key == ApiKey::produce && (body.contains("Topic") || body.contains("Records"))) body = produce_in_full(body);
  return version ? request_in_version(api, *version, header, body) : request_in_fitting_version(api, header, body);
}

}  // namespace tester
