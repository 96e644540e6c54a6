#include "reference_broker/faults/test_double.hpp"

#include "reference_broker/faults/json_frames.hpp"
#include "reference_broker/faults/node_directory.hpp"

namespace broker::faults {
namespace {

using protocol::ApiKey;
using protocol::Json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json log_entry_for(const RequestContext& context) {
  const protocol::RequestHeader& header = context.header;
  return {{"node", context.listener->node_id},
          {"connection", context.connection},
          {"client_id", or_null(header.client_id)},
          {"api", protocol::name_of(header.api)},
          {"version", header.version},
          {"correlation_id", header.correlation_id},
          {"outcome", "serve"},
          {"rules", Json::array()},
          {"errors", Json::array()}};
}

void note_errors(Json& log_entry, const std::vector<Subject>& subjects,
                 const std::vector<std::optional<Verdict>>& verdicts) {
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const std::optional<Verdict>& verdict = verdicts[i];
    if (!verdict) continue;
    log_entry["errors"].push_back({{"error_code", static_cast<int>(verdict->error)},
                                   {"group", or_null(subjects[i].group)},
                                   {"topic", or_null(subjects[i].topic)},
                                   {"partition", or_null(subjects[i].partition)}});
  }
}

// Silence, a disconnect and a delay befall the whole request. An error befalls only what the rule matched.
void follow(const Play& play, DetourPlan& plan, std::vector<std::optional<Verdict>>& verdicts) {
  const Outcome& outcome = *play.outcome;
  plan.action = std::max(plan.action, outcome.action);
  plan.delay = std::max(plan.delay, outcome.delay);
  plan.after_serving = plan.after_serving || outcome.after_serving;
  if (!outcome.error) return;
  const bool narrow = play.rule->topic || play.rule->partition || concerns_a_partition(*outcome.error);
  for (const std::size_t subject : play.subjects) {
    verdicts[subject] = Verdict{.error = *outcome.error, .narrow = narrow, .served = outcome.after_serving};
  }
}

// What the broker is to serve of a request of which some entries are refused. `whole` is the request spelled out.
Json rest_to_serve(ApiKey api, const Json& request, const Json& whole, Json remainder) {
  if (api == ApiKey::fetch) remainder = request;  // nothing is taken out of it, and what was added has no offsets
  if (api == ApiKey::share_fetch) SessionMirror::forget_the_rest(whole, remainder);
  if (remainder.contains("MaxWaitMs")) remainder["MaxWaitMs"] = 0;  // an error does not wait for records
  return remainder;
}

}  // namespace

TestDouble::TestDouble(Node& node, SocketServer& server)
    : scheduler_(node.scheduler),
      apis_(server.apis()),
      serve_([this, &node](const RequestContext& context, protocol::ByteView body) {
        return apis_.handle(node, context, body);
      }),
      topics_(node.metadata.topics),
      nodes_(server, configured_listeners(node.settings)),
      share_groups_(node.share_groups) {
  server.interceptor = std::bind_front(&TestDouble::intercept, this);
}

void TestDouble::prepare(const Script& script, const std::filesystem::path& file) {
  nodes_.check_ports(script.layout, file);
  try {
    log_ = script.log.empty() ? RequestLog() : RequestLog(script.log);
  } catch (const std::runtime_error& error) {
    throw ScriptError(fmt::format("{}, line {}: {}", file.string(), script.log_line, error.what()));
  }
}

void TestDouble::take_up(Script script) {
  const std::string summary = fmt::format("rules: {}, nodes: {}", script.rules.size(), script.layout.nodes.size());
  playbook_ = Playbook(std::move(script.rules));
  share_groups_.take_up(std::move(script.share));
  nodes_.lay_out(std::move(script.layout));
  nodes_.close_listeners();
  nodes_.open_listeners();
  spdlog::info("following the faults script ({})", summary);
  log({{"script", "loaded"}});
}

// Fetches always count, since a later script must know the sessions that are open.
bool TestDouble::takes_interest_in(ApiKey api) const {
  return log_.is_open() || nodes_.in_use() || playbook_.has_rule_for(api) || api == ApiKey::fetch ||
         api == ApiKey::share_fetch || api == ApiKey::share_acknowledge;
}

Task<Answer> TestDouble::intercept(const RequestContext& context, protocol::ByteView body) {
  if (!takes_interest_in(context.header.api)) return serve_(context, body);
  Json request = request_as_json(context.header, body);
  Json log_entry = log_entry_for(context);
  std::optional<DetourPlan> plan;
  if (!request.is_null() && apis_.find(context.header.api, context.version()) != nullptr) {
    plan = plan_for(context, body, request, log_entry);
  }
  log_entry["body"] = std::move(request);
  log(log_entry);
  if (!plan) return serve_(context, body);  // which refuses it as usual
  return take_detour(std::move(*plan), context, serve_, scheduler_);
}

DetourPlan TestDouble::plan_for(const RequestContext& context, protocol::ByteView body, const Json& request,
                                Json& log_entry) {
  const protocol::RequestHeader& header = context.header;
  const protocol::NodeId node = context.listener->node_id;
  const Json whole = spelled_out(context, request);
  const auto entries = std::make_shared<RequestEntries>(header.api, header.version, whole, &topics_);
  const std::vector<Subject>& subjects = entries->subjects();

  DetourPlan plan{.expects_reply = header.api != ApiKey::produce || request.at("Acks") != 0};
  Verdicts verdicts(subjects.size());
  for (const Play& play : playbook_.play(header.api, node, header.client_id, subjects)) {
    log_entry["rules"].push_back(play.rule->line);
    change_cluster(play);
    follow(play, plan, verdicts);
  }
  const std::optional<Verdict> stranger = share_groups_.verdict_on(header.api, request);
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    if (!verdicts[i]) verdicts[i] = stranger ? stranger : misrouted(context, subjects[i]);
  }
  if (nodes_.is_down(node)) plan.action = Action::disconnect;
  entries->refuse(verdicts);

  if (entries->has_errors()) {
    note_errors(log_entry, subjects, verdicts);
    log_entry["outcome"] = "error";
    plan.rewrite = [header, entries](const protocol::Bytes& served) {
      return reply_with_errors(header, served, *entries);
    };
    if (const std::optional<Json>& remainder = entries->remainder()) {
      plan.request = request_as_bytes(header, rest_to_serve(header.api, request, whole, *remainder));
    }
  } else {
    plan.request = header.api == ApiKey::share_fetch ? request_as_bytes(header, whole) : protocol::copy_of(body);
  }
  if (nodes_.in_use() && tells_of_nodes(header.api) && plan.request) {
    plan.rewrite = [this, &context, request, then = plan.rewrite](const protocol::Bytes& served) {
      const protocol::Bytes told = served.empty() ? served : with_virtual_nodes(nodes_, context, request, served);
      return then ? then(told) : told;
    };
  }
  if (header.api == ApiKey::fetch && request.value("SessionEpoch", -1) == 0) {
    plan.observe = [this, header, node, request](const protocol::Bytes& served) {
      if (const std::int32_t id = fetch_session_id(header, served)) sessions_.fetch_session_opened(node, id, request);
    };
  }
  if (plan.action != Action::serve) log_entry["outcome"] = plan.action == Action::silence ? "silence" : "disconnect";
  return plan;
}

// The request with everything named that it asks about.
Json TestDouble::spelled_out(const RequestContext& context, Json request) {
  if (context.header.api == ApiKey::metadata) {
    Json& asked = request["Topics"];
    if (asked.is_null() || (asked.empty() && context.version() == 0)) {
      for (const auto& [name, topic] : topics_.by_name()) asked.push_back({{"Name", name}});
    }
  }
  return sessions_.spelled_out(context.header.api, context.listener->node_id, std::move(request));
}

void TestDouble::change_cluster(const Play& play) {
  const Rule& rule = *play.rule;
  const Outcome& outcome = *play.outcome;
  if (outcome.start_node) {
    nodes_.set_down(*outcome.start_node, false);
    nodes_.open_listeners();
  }
  if (outcome.stop_node) {
    nodes_.set_down(*outcome.stop_node, true);
    closing_listeners_ = scheduler_.soon([this] { nodes_.close_listeners(); });
  }
  if (outcome.move_to && rule.topic) {
    nodes_.move_partitions({*rule.topic, rule.partition}, *outcome.move_to);
  } else if (outcome.move_to && rule.group) {
    nodes_.move_group(*rule.group, *outcome.move_to);
  }
}

// The error that a real node gives for what another leads or coordinates.
std::optional<Verdict> TestDouble::misrouted(const RequestContext& context, const Subject& subject) const {
  if (!nodes_.in_use()) return std::nullopt;
  const protocol::NodeId node = context.listener->node_id;
  const Home home = shape_of(context.header.api, context.version()).home;
  if (home == Home::coordinator && subject.group && nodes_.coordinator_of(*subject.group) != node) {
    return Verdict{.error = protocol::ErrorCode::not_coordinator};
  }
  if (home != Home::leader || !subject.topic || !subject.partition) return std::nullopt;
  const Topic* topic = topics_.find(*subject.topic);
  if (topic == nullptr || topic->partition(*subject.partition) == nullptr) return std::nullopt;
  if (nodes_.leader_of(topic->name, *subject.partition) == node) return std::nullopt;
  return Verdict{.error = protocol::ErrorCode::not_leader_or_follower, .narrow = true};
}

}  // namespace broker::faults
