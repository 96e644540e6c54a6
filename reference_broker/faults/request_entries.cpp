#include "reference_broker/faults/request_entries.hpp"

#include <algorithm>

#include "reference_broker/metadata/topics.hpp"

namespace broker::faults {
namespace {

using protocol::ApiKey;
using protocol::Json;

// The same thing has different names in different APIs. In some lists an entry is the bare name or number.
const std::initializer_list<std::string_view> group_fields = {"GroupId", "Key"};
const std::initializer_list<std::string_view> topic_fields = {"Name", "Topic", "TopicName"};
const std::initializer_list<std::string_view> partition_fields = {"PartitionIndex", "Partition", "Index"};

constexpr int topic_resource = 2;
constexpr int group_resource = 32;

Json first_of(const Json& entry, std::initializer_list<std::string_view> names) {
  if (!entry.is_object()) return entry;
  for (const std::string_view name : names) {
    if (const auto found = entry.find(name); found != entry.end()) return *found;
  }
  return nullptr;
}

// Where Kafka has no offset, time, id or epoch to give, it says -1, not 0.
bool is_minus_one_if_unknown(const protocol::FieldSchema& field) {
  const std::initializer_list<std::string_view> names = {
      "NodeId", "Port", "LeaderId", "LeaderEpoch", "GenerationId", "ProducerEpoch", "CommittedLeaderEpoch"};
  return field.type == protocol::FieldType::int64 || std::ranges::find(names, field.name) != names.end();
}

// The reply to these holds more than its entries (the brokers), or the request counts in a session.
bool is_served_even_if_empty(ApiKey api) {
  return api == ApiKey::metadata || api == ApiKey::share_fetch || api == ApiKey::share_acknowledge;
}

Json& entry_known_by(Json& entries, const Json& identity) {
  for (Json& entry : entries) {
    bool same = true;
    for (const auto& known : identity.items()) same = same && entry.value(known.key(), Json()) == known.value();
    if (same) return entry;
  }
  entries.push_back(identity);
  return entries.back();
}

}  // namespace

RequestEntries::RequestEntries(ApiKey api, protocol::Version version, Json body, const Topics* topics)
    : api_(api), version_(version), levels_(shape_of(api, version).levels), topics_(topics) {
  root_.reply_fields = protocol::response_schema(api)->fields;
  if (api == ApiKey::join_group) root_.identity["MemberId"] = body["MemberId"];
  Subject subject;
  if (const Json group = first_of(body, group_fields); group.is_string()) subject.group = group.get<std::string>();
  read_entries(root_, body, 0, subject);
  remainder_ = std::move(body);
}

void RequestEntries::read_entries(Entry& entry, const Json& asked, std::size_t depth, const Subject& subject) {
  entry.first_subject = subjects_.size();
  if (depth < levels_.size()) {
    const Level& level = levels_[depth];
    for (const Json& inner_asked : asked.at(level.asked)) {
      Entry& inner = entry.entries.emplace_back();
      inner.reply_fields = protocol::find_field(entry.reply_fields, level.answered)->members;
      Subject inner_subject = subject;
      identify(inner, inner_asked, level.names, inner_subject);
      read_entries(inner, inner_asked, depth + 1, inner_subject);
    }
  }
  if (entry.entries.empty()) subjects_.push_back(subject);
  entry.end_subject = subjects_.size();
}

void RequestEntries::identify(Entry& entry, const Json& asked, Names names, Subject& subject) const {
  const auto take = [&](std::initializer_list<std::string_view> fields) {
    Json value = first_of(asked, fields);
    if (const auto* echo = reply_field(entry.reply_fields, fields)) entry.identity[std::string(echo->name)] = value;
    return value;
  };
  if (names == Names::group) {
    subject.group = take(group_fields).get<std::string>();
  } else if (names == Names::partition) {
    subject.partition = take(partition_fields).get<protocol::PartitionIndex>();
    entry.has_acknowledgements = asked.is_object() && !first_of(asked, {"AcknowledgementBatches"}).empty();
  } else if (names == Names::resource) {
    const Json type = take({"ResourceType"});
    const auto name = take({"ResourceName"}).get<std::string>();
    if (type == topic_resource) subject.topic = name;
    if (type == group_resource) subject.group = name;
  } else if (first_of(asked, topic_fields).is_string()) {
    subject.topic = take(topic_fields).get<std::string>();
  } else if (const Json id = take({"TopicId"}); id.is_string() && topics_ != nullptr) {
    const Topic* topic = topics_->find(protocol::Uuid::from_string(id.get<std::string>()).value_or(protocol::Uuid{}));
    if (topic != nullptr) subject.topic = topic->name;
  }
}

const protocol::FieldSchema* RequestEntries::reply_field(Fields fields,
                                                         std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const protocol::FieldSchema* field = protocol::find_field(fields, name);
    if (field != nullptr && field->layout.present.contains(version_)) return field;
  }
  return nullptr;
}

void RequestEntries::refuse(const std::vector<std::optional<Verdict>>& verdicts) {
  std::vector<Json> path;
  if (remainder_ && !refuse_within(root_, *remainder_, path, verdicts)) remainder_.reset();
}

// Says whether anything of the entry is left to serve.
bool RequestEntries::refuse_within(const Entry& entry, Json& asked, std::vector<Json>& path,
                                   const std::vector<std::optional<Verdict>>& verdicts) {
  if (reply_field(entry.reply_fields, {"ErrorCode"}) != nullptr) {
    for (std::size_t subject = entry.first_subject; subject < entry.end_subject; ++subject) {
      const std::optional<Verdict>& verdict = verdicts.at(subject);
      if (!verdict || (verdict->narrow && !entry.entries.empty())) continue;
      errors_.push_back({path, error_entry(entry, verdict->error)});
      // Fetching changes nothing, and a partition that was taken out would be missing from the fetch session.
      return verdict->served || (api_ == ApiKey::fetch && !path.empty());
    }
  }
  if (entry.entries.empty()) return true;

  Json& list = asked.at(levels_[path.size()].asked);
  Json kept = Json::array();
  for (std::size_t i = 0; i < entry.entries.size(); ++i) {
    path.push_back(entry.entries[i].identity);
    if (refuse_within(entry.entries[i], list[i], path, verdicts)) kept.push_back(std::move(list[i]));
    path.pop_back();
  }
  list = std::move(kept);
  return !list.empty() || (path.empty() && is_served_even_if_empty(api_));
}

Json RequestEntries::error_entry(const Entry& entry, protocol::ErrorCode error) const {
  Json reply = blank(entry.reply_fields);
  reply.update(entry.identity);
  reply["ErrorCode"] = static_cast<int>(error);
  // ShareFetch answers for a partition twice: for its fetch, and for the acknowledgements that came with it.
  if (entry.has_acknowledgements && reply.contains("AcknowledgeErrorCode")) {
    reply["AcknowledgeErrorCode"] = static_cast<int>(error);
    if (error == protocol::ErrorCode::invalid_record_state) reply["ErrorCode"] = 0;
  }
  return reply;
}

Json RequestEntries::blank(Fields fields) const {
  Json reply = Json::object();
  for (const protocol::FieldSchema& field : fields) {
    if (!field.layout.present.contains(version_)) continue;
    Json& value = reply[std::string(field.name)] = protocol::default_value(field, version_);
    if (value.is_object()) value = blank(field.members);
    if (value.is_number() && is_minus_one_if_unknown(field)) value = -1;
    if (field.type == protocol::FieldType::string && field.layout.nullable.contains(version_)) value = nullptr;
  }
  return reply;
}

Json RequestEntries::with_errors(Json reply) const {
  if (reply.is_null()) reply = blank(root_.reply_fields);
  for (const PlacedError& error : errors_) {
    Json* place = &reply;
    for (std::size_t depth = 0; depth < error.path.size(); ++depth) {
      place = &entry_known_by((*place)[levels_[depth].answered], error.path[depth]);
    }
    *place = error.entry;
  }
  return reply;
}

}  // namespace broker::faults
