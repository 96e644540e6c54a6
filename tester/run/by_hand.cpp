#include "tester/run/by_hand.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {
namespace {

// Linux takes no longer argument than 128 KiB.
constexpr std::size_t max_argument_bytes = 100'000;

Json without_defaults(std::span<const protocol::FieldSchema> fields, protocol::Version version, Json value) {
  if (value.is_array()) {
    for (Json& entry : value) entry = without_defaults(fields, version, std::move(entry));
  }
  for (const protocol::FieldSchema& field : fields) {
    const auto member = value.find(std::string(field.name));
    if (member == value.end()) continue;
    if (*member == protocol::default_value(field, version)) {
      value.erase(member);
    } else if (!field.members.empty()) {
      *member = without_defaults(field.members, version, std::move(*member));
    }
  }
  return value;
}

// Empty for a request that is malformed on purpose, or too large for a command line.
std::string send_command(const Request& request, bool with_correlation_id) {
  const protocol::Dissection sent = protocol::dissect_request(request.frame);
  if (request.schema == nullptr || sent.error || !request.schema->versions.contains(request.version)) return "";
  Json typed = without_defaults(request.schema->fields, request.version, sent.body);
  Json header = sent.header;
  for (const char* key : {"RequestApiKey", "RequestApiVersion"}) header.erase(key);
  if (!with_correlation_id) header.erase("CorrelationId");
  if (header != Json{{"ClientId", "brokerlab"}}) typed = {{"header", header}, {"body", typed}};
  const std::string json = shell_quote(to_text(typed));
  if (json.size() > max_argument_bytes) return "";
  return fmt::format("brokerlab send {} --api-version {} {}", protocol::name_of(request.api()), request.version, json);
}

}  // namespace

std::vector<std::string> commands_by_hand(const TestOptions& options, const Stage& stage, const Case& played,
                                          const CaseResult& result) {
  if (result.status != Status::failed || result.transcript.empty() || !result.transcript.back().request) return {};
  const Event& failed = result.transcript.back();
  // The first stages ask for only the start of a reply, which `send` would call malformed however right it is.
  if (played.steps.at(failed.step - 1).reply().read_bytes) return {};
  std::string send = send_command(*failed.request, result.mismatch && result.mismatch->path == "Header.CorrelationId");
  if (send.empty()) return {};
  if (!options.send_to.empty()) send += " --bootstrap-server " + shell_quote(options.send_to);
  if (options.bootstrap_server) return {send};
  return {fmt::format("brokerlab run{} --stage {} --case {} --seed {}", options.launch_arguments, stage.slug,
                      result.name, options.seed),
          send};
}

}  // namespace tester
