// Stands between the connections and the API table, and decides what becomes of each request.
#pragma once

#include "reference_broker/faults/detour.hpp"
#include "reference_broker/faults/playbook.hpp"
#include "reference_broker/faults/request_log.hpp"
#include "reference_broker/faults/session_mirror.hpp"
#include "reference_broker/faults/share_script.hpp"
#include "reference_broker/faults/virtual_nodes.hpp"

namespace broker::faults {

class TestDouble {
 public:
  // Until there is a script, all is served normally.
  TestDouble(Node& node, SocketServer& server);

  // Checks the script's ports and opens its log. Throws ScriptError, and then nothing has changed.
  void prepare(const Script& script, const std::filesystem::path& file);

  // Once it is prepared and the broker listens. Every rule starts at its first outcome.
  void take_up(Script script);

  void log(const protocol::Json& entry) { log_.write(entry, scheduler_.wall_time()); }

 private:
  using Json = protocol::Json;
  using Verdicts = std::vector<std::optional<Verdict>>;

  Task<Answer> intercept(const RequestContext& context, protocol::ByteView body);
  bool takes_interest_in(protocol::ApiKey api) const;
  DetourPlan plan_for(const RequestContext& context, protocol::ByteView body, const Json& request, Json& log_entry);
  Json spelled_out(const RequestContext& context, Json request);
  void change_cluster(const Play& play);
  std::optional<Verdict> misrouted(const RequestContext& context, const Subject& subject) const;

  Scheduler& scheduler_;
  const ApiTable& apis_;
  RequestHandler serve_;
  const Topics& topics_;
  VirtualNodes nodes_;
  ScriptedShareGroups share_groups_;
  Playbook playbook_;
  SessionMirror sessions_;
  RequestLog log_;
  Timer closing_listeners_;
};

}  // namespace broker::faults
