// What a step does: which of its request's fields matter, what it waits for, and what it damages.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/play/gist.hpp"
#include "tester/play/narration.hpp"
#include "tester/play/value_words.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Such a value is chosen so as not to matter.
bool is_out_of_the_way(std::string_view name, const Json& value) {
  if (name.ends_with("MaxBytes")) return value >= 65'536;
  if (name.ends_with("TimeoutMs")) return name == "TimeoutMs" || value == 60'000 || value == 120'000;
  if (name == "MaxRecords" || name == "BatchSize") return value == 500;
  if (name == "Acks" || name == "ReplicaId") return value == -1;
  if (name == "ClientSoftwareName") return value == "brokerlab";
  if (name == "ClientSoftwareVersion") return value == "1" || value == "1.0";
  return name == "MinBytes" ? value == 1 : (name == "MaxWaitMs" || name == "KeyType") && value == 0;
}

// Whether the field has another value anywhere in this body. Then a limit that is lifted again is news too.
bool is_ever_in_the_way(std::string_view name, const Json& body) {
  if (!body.is_structured()) return false;
  if (const auto value = body.find(std::string(name)); value != body.end()) return !is_out_of_the_way(name, *value);
  return std::ranges::any_of(body, [&](const Json& part) { return is_ever_in_the_way(name, part); });
}

// The first step has named the case's only group, and the others need not.
bool is_known_group(const FieldAt& field, const SendStep& send, std::size_t number, const Symbols& symbols) {
  const auto is_group = [](const std::string& symbol) { return symbol.starts_with("group."); };
  const Case& owner = symbols.owner();
  if (field.path != "GroupId" || std::ranges::count_if(owner.symbols, is_group) != 1) return false;
  bool was_named = false;
  for (const Step& each : owner.steps) {
    const auto* other = each.as<SendStep>();
    if (other == nullptr || !other->body.contains("GroupId")) continue;
    if (other->body["GroupId"] != send.body.value("GroupId", Json())) return false;
    was_named = was_named || each.number < number;
  }
  return was_named;
}

// What a request has beside its fields.
std::vector<std::string> terms_beside_fields(const SendStep& send, const Request& request, const Symbols& symbols) {
  std::vector<std::string> terms;
  for (const auto& item : send.header.items()) {
    const Json value = symbols.try_resolve(item.value()).value_or(item.value());
    if (item.key() != protocol::unknown_tags_key && item.key() != "RequestApiVersion")
      terms.push_back(item.key() + " " + (value.is_string() ? text_words(plain_text(value), symbols) : to_text(value)));
  }
  if (send.cut > 0) terms.push_back(fmt::format("without its last {}", counted(send.cut, "byte")));
  if ((to_text(send.header) + to_text(send.body)).find(protocol::unknown_tags_key) == std::string::npos) return terms;
  const std::vector<protocol::Span> spans = protocol::dissect_request(request.frame).spans;
  for (std::size_t i = 1; i < spans.size(); ++i) {
    const protocol::Span& content = spans[i];
    if (content.role != protocol::SpanRole::unknown_tag) continue;
    terms.push_back(fmt::format("unknown tag {} of {} in {}", to_text(spans[i - 1].value),
                                counted(content.end - content.begin, "byte"),
                                content.path.empty() ? "the body" : content.path));
  }
  return terms;
}

std::string condition_words(const Json& condition) {
  if (!condition.is_object()) return to_text(condition);
  const auto only = condition.begin();
  if (only.key() == "count") return condition_words(*only) + " in number";
  return replaced(only.key(), "_", " ") + " " + condition_words(*only);
}

}  // namespace

std::string summarise_request(const Step& step, const Request& request, const Symbols& symbols) {
  constexpr std::size_t most_bytes = 16;
  const auto* send = step.as<SendStep>();
  if (send == nullptr || request.schema == nullptr) {
    const ByteView start = ByteView(request.frame).first(std::min(request.frame.size(), most_bytes));
    return fmt::format("{} ({}{})", counted(request.frame.size(), "raw byte"), protocol::to_hex(start, " "),
                       start.size() < request.frame.size() ? " …" : "");
  }
  // A field at its default matters if the case sets it, here or in another request of this API.
  const std::vector<const SendStep*> of_its_api = symbols.owner().sends(send->api.key());
  std::string typed;
  for (const SendStep* each : of_its_api) typed += to_text(each->body);
  const auto matters = [&](const FieldAt& field) {
    const std::string_view name = field.schema.name;
    if (is_known_group(field, *send, step.number, symbols)) return false;
    if (is_out_of_the_way(name, field.value)) {
      return std::ranges::any_of(of_its_api,
                                 [&](const SendStep* each) { return is_ever_in_the_way(name, each->body); });
    }
    if (field.value != protocol::default_value(field.schema, request.version)) return true;
    const bool is_other_key =
        name == "TopicId" || (name == "Name" && field.beside.contains("TopicId") && plain_text(field.value).empty());
    return !is_other_key && (field.path == "MemberId" || typed.find(fmt::format("\"{}\":", name)) != std::string::npos);
  };
  std::vector<std::string> terms = terms_beside_fields(*send, request, symbols);
  // A request that is cut short lacks what it would have said.
  const std::string gist = send->cut > 0 ? "" : gist_of(*request.schema, request.body, symbols, {matters});
  if (!gist.empty()) terms.insert(terms.begin(), gist);
  const std::string name = fmt::format("{} v{}", protocol::name_of(request.api()), request.version);
  return terms.empty() ? name : fmt::format("{} ({})", name, fmt::join(terms, ", "));
}

std::string summarise_lone_request(const Request& request, const Symbols& symbols) {
  const auto matters = [&](const FieldAt& field) {
    const std::string_view name = field.schema.name;
    if (is_out_of_the_way(name, field.value)) return false;
    const bool tells_zero = is_key_field(name) || name.ends_with("Offset") || name.ends_with("Epoch") || name == "Acks";
    return field.value != protocol::default_value(field.schema, request.version) || (tells_zero && field.value == 0);
  };
  const std::string gist = gist_of(*request.schema, request.body, symbols, {matters});
  const std::string name = fmt::format("{} v{}", protocol::name_of(request.api()), request.version);
  return gist.empty() ? name : fmt::format("{} ({})", name, gist);
}

std::string summarise_condition(const SendStep& send, Symbols& symbols) {
  const Json until = symbols.resolve(send.until);
  std::vector<std::string> terms;
  for (const auto& item : until.items()) terms.push_back(item.key() + " is " + condition_words(item.value()));
  if (terms.empty()) return "no error code is one of " + to_text(send.retry_on);
  return fmt::format("{}", fmt::join(terms, " and "));
}

std::string summarise_damage(const DamageStep& damage, const std::string& directory) {
  const Json& how = damage.how;
  const std::string& suffix = damage.files.suffixes[0];
  if (how.value("remove", false)) return fmt::format("removed the {} files of {}/", suffix, directory);
  std::vector<std::string> terms;
  if (how.contains("cut")) terms.push_back(fmt::format("cut off its last {}", counted(how["cut"], "byte")));
  if (const int at = how.value("flip", 0); how.contains("flip"))
    terms.push_back(fmt::format("inverted byte {}{}", std::abs(at), at < 0 ? " from its end" : ""));
  if (how.contains("append")) terms.push_back("appended the bytes " + plain_text(how["append"]));
  if (!suffix.starts_with('.')) return fmt::format("damaged {}/{}: {}", directory, suffix, fmt::join(terms, ", "));
  return fmt::format("damaged the last {} file of {}/: {}", suffix, directory, fmt::join(terms, ", "));
}

}  // namespace tester
