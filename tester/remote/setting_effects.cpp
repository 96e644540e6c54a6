#include "tester/remote/setting_effects.hpp"

#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::ApiKey;
using protocol::ErrorCode;

Json value_at(const Json& body, const std::string& path) {
  const std::vector<const Json*> found = select(body, path);
  return path.empty() || found.empty() ? Json() : *found.front();
}

std::int64_t number_in(const std::optional<std::string>& text, std::int64_t otherwise) {
  return parse_integer(text.value_or("")).value_or(otherwise);
}

// The step at which a case failed, and the field that differs.
struct Failure {
  const Transcript& transcript;
  const Event& event = transcript.back();
  std::string path{};   // "Topics[0].ErrorCode"; empty if no one field is to blame
  std::string field{};  // "Topics.ErrorCode"
  Json kafka_reply{};
  Json actual{}, kafkas{};  // the field's values

  bool is_error(ErrorCode in_actual, ErrorCode in_kafkas) const {
    return field.ends_with("ErrorCode") && actual == static_cast<int>(in_actual) &&
           kafkas == static_cast<int>(in_kafkas);
  }

  std::vector<const Event*> steps_of(ApiKey api) const {
    std::vector<const Event*> steps;
    for (const Event& each : transcript) {
      if (each.request && each.request->api() == api) steps.push_back(&each);
    }
    return steps;
  }
};

// Where a broker does not describe a setting, it is taken to have Kafka's default.
using Explains = bool (*)(const UnmetSetting& setting, const Failure& failure);

// A higher limit lets in what Kafka refused, and a lower one refuses what Kafka let in.
template <ErrorCode Refusal, std::int64_t Usual>
bool limit_explains(const UnmetSetting& setting, const Failure& failure) {
  const bool is_higher = number_in(setting.actual, Usual) > number_in(setting.recorded, 0);
  return is_higher ? failure.is_error(ErrorCode::none, Refusal) : failure.is_error(Refusal, ErrorCode::none);
}

bool partition_count_explains(const UnmetSetting& setting, const Failure& failure) {
  if (failure.field != "Topics.NumPartitions" && failure.field != "Topics.Partitions") return false;
  const auto count = [](const Json& value) { return value.is_array() ? Json(value.size()) : value; };
  return count(failure.actual) == number_in(setting.actual, 1) &&
         count(failure.kafkas) == number_in(setting.recorded, 0);
}

bool auto_creation_explains(const UnmetSetting& setting, const Failure& failure) {
  const auto allows = [](const Event* step) { return step->request->body.value("AllowAutoTopicCreation", true); };
  return setting.actual && failure.is_error(ErrorCode::unknown_topic_or_partition, ErrorCode::none) &&
         std::ranges::any_of(failure.steps_of(ApiKey::metadata), allows);
}

// One of the two pages is as full as its broker lets it be, and the request allowed more.
bool page_size_explains(const UnmetSetting& setting, const Failure& failure) {
  if (!failure.event.is_reply_to(ApiKey::describe_topic_partitions) || failure.field.ends_with("ErrorCode"))
    return false;
  const std::int64_t actual = number_in(setting.actual, 2'000);
  const std::int64_t lower = std::min(actual, number_in(setting.recorded, 0));
  const Json& page = lower == actual ? failure.event.reply.body : failure.kafka_reply;
  return all_hold({{"Topics.Partitions", {{"count", lower}}}}, page) &&
         failure.event.request->body["ResponsePartitionLimit"] > lower;
}

bool message_size_explains(const UnmetSetting& /*setting*/, const Failure& failure) {
  const std::size_t configs = failure.path.find("Configs[");
  if (configs == std::string::npos) return false;
  const std::string entry = failure.path.substr(0, failure.path.find(']', configs) + 1);
  return value_at(failure.event.reply.body, entry + ".Name") == "max.message.bytes" &&
         (failure.field.ends_with("Value") || failure.field.ends_with("Source") || failure.field.ends_with("Synonyms"));
}

// The log's start has not moved yet.
bool slow_retention_explains(const UnmetSetting& /*setting*/, const Failure& failure) {
  return failure.event.is_reply_to(ApiKey::list_offsets) && failure.field == "Topics.Partitions.Offset" &&
         failure.actual >= 0 && failure.actual < failure.kafkas;
}

// A join with too short a session is refused. If the case did not wait for that reply, the member is missed later.
bool least_session_explains(const UnmetSetting& setting, const Failure& failure) {
  std::set<std::int32_t> unanswered;  // by correlation id
  for (const Event* join : failure.steps_of(ApiKey::join_group)) {
    if (join->request->body["SessionTimeoutMs"] >= number_in(setting.actual, 6'000)) continue;
    if (join == &failure.event && failure.actual == static_cast<int>(ErrorCode::invalid_session_timeout)) return true;
    unanswered.insert(join->request->correlation_id);
    if (join->outcome == Outcome::reply) unanswered.erase(join->request->correlation_id);
  }
  return !unanswered.empty();
}

// A new group waits for more members, perhaps for longer than the tester does, or than another member's session lasts.
bool first_rebalance_explains(const UnmetSetting& setting, const Failure& failure) {
  const Millis delay{number_in(setting.actual, 3'000)};
  const std::vector<const Event*> joins = failure.steps_of(ApiKey::join_group);
  const auto wait_of = [](const Event* join) { return join->ended_at - join->request->sent_at; };
  if (!joins.empty() && joins.back() == &failure.event && failure.event.outcome == Outcome::silent)
    return failure.event.received.empty() && wait_of(&failure.event) <= delay;
  if (failure.actual != static_cast<int>(ErrorCode::unknown_member_id)) return false;
  return std::ranges::any_of(
      joins, [&](const Event* join) { return join->request->body["SessionTimeoutMs"] <= delay.count(); });
}

// A change that follows a group's first assignment too soon is not assigned yet. Where the broker describes the
// setting, with_group_overrides has seen to it that this does not happen.
template <ApiKey Heartbeat>
bool late_assignment_explains(const UnmetSetting& setting, const Failure& failure) {
  const auto is_about = [&](std::string_view name) { return failure.field.find(name) != std::string::npos; };
  return !setting.actual && failure.steps_of(Heartbeat).size() > 1 &&
         (is_about("Assignment") || is_about("MemberEpoch") || is_about("GroupState"));
}

const std::map<std::string_view, Explains> effects{
    {"auto.create.topics.enable", auto_creation_explains},
    {"group.consumer.assignment.interval.ms", late_assignment_explains<ApiKey::consumer_group_heartbeat>},
    {"group.initial.rebalance.delay.ms", first_rebalance_explains},
    {"group.min.session.timeout.ms", least_session_explains},
    {"group.share.assignment.interval.ms", late_assignment_explains<ApiKey::share_group_heartbeat>},
    {"group.share.max.size", limit_explains<ErrorCode::group_max_size_reached, 200>},
    {"log.initial.task.delay.ms", slow_retention_explains},
    {"log.retention.check.interval.ms", slow_retention_explains},
    {"max.request.partition.size.limit", page_size_explains},
    {"message.max.bytes", message_size_explains},
    {"num.partitions", partition_count_explains},
    {"offset.metadata.max.bytes", limit_explains<ErrorCode::offset_metadata_too_large, 4'096>},
};

// group.share.min.session.timeout.ms is the least that a group may have for share.session.timeout.ms.
std::optional<std::string> config_bounded_by(std::string_view key) {
  for (const std::string protocol : {"consumer.", "share."}) {
    const std::string prefix = "group." + protocol + "min.";
    if (key.starts_with(prefix)) return protocol + std::string(key.substr(prefix.size()));
  }
  return std::nullopt;
}

}  // namespace

UnmetSettings explaining_failure(UnmetSettings settings, const CaseResult& failed) {
  if (failed.transcript.empty() || !failed.transcript.back().request) return {};
  Failure failure{failed.transcript};
  const Event& event = failure.event;
  // No setting makes a broker hang up, or write a reply that does not decode.
  const bool is_reply = event.is_reply_to(event.request->api());
  if (!is_reply && event.outcome != Outcome::silent) return {};
  if (is_reply && failed.mismatch && !event.kafka_reply.empty()) {
    failure.path = failed.mismatch->path;
    failure.field = without_indexes(failure.path);
    failure.kafka_reply =
        protocol::dissect_response(event.request->api(), event.request->version, event.kafka_reply).body;
    failure.actual = value_at(event.reply.body, failure.path);
    failure.kafkas = value_at(failure.kafka_reply, failed.mismatch->kafka_path);
  }
  std::erase_if(settings, [&](const UnmetSetting& setting) {
    const auto effect = effects.find(setting.key);
    return effect == effects.end() || !effect->second(setting, failure);
  });
  return settings;
}

UnmetSettings explaining_refused_configs(const UnmetSettings& settings, const Case& each) {
  UnmetSettings bounds, overridden;
  for (const UnmetSetting& setting : settings) {
    const std::string config = config_bounded_by(setting.key).value_or("");
    const auto is_too_low = [&](const Json& configs) {
      return configs.contains(config) &&
             number_in(plain_text(configs[config]), 0) < number_in(setting.actual, INT64_MAX);
    };
    if (std::ranges::any_of(each.group_configs, is_too_low)) bounds.push_back(setting);
    if (groups_can_override(setting)) overridden.push_back(setting);
  }
  return bounds.empty() ? overridden : bounds;
}

bool has_known_effects(std::string_view key) { return effects.contains(key) || config_bounded_by(key); }

}  // namespace tester
