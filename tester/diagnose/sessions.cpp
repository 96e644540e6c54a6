// Fetch and share sessions that are kept under the wrong key. The case's requests are replayed on a table of sessions
// with each usual wrong key, which is named if it gives every one of the broker's answers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/diagnose/diagnose.hpp"

namespace tester {
namespace {

using protocol::ErrorCode;

struct SessionUse {
  Json group, member, id, connection;
  std::int32_t epoch = 0;
  ErrorCode answer = ErrorCode::none;
};

struct SessionKey {
  const char* name;
  Json (*of)(const SessionUse&);
};

struct SessionKind {
  const char* epoch_field;
  ErrorCode not_found, wrong_epoch;
  std::vector<SessionKey> keys;  // the right one first
  const char* rule;
};

SessionKind session_kind(protocol::ApiKey api) {
  const SessionKey by_connection{"by connection", [](const SessionUse& use) { return use.connection; }};
  if (api == protocol::ApiKey::fetch) {
    return {"SessionEpoch",
            ErrorCode::fetch_session_id_not_found,
            ErrorCode::invalid_fetch_session_epoch,
            {{"", [](const SessionUse& use) { return use.id; }},
             by_connection,
             {"by id and connection",
              [](const SessionUse& use) {
                return Json::array({use.id, use.connection});
              }}},
            "A fetch session is found by its id alone, from any connection."};
  }
  return {"ShareSessionEpoch",
          ErrorCode::share_session_not_found,
          ErrorCode::invalid_share_session_epoch,
          {{"",
            [](const SessionUse& use) {
              return Json::array({use.group, use.member});
            }},
           {"by member id alone", [](const SessionUse& use) { return use.member; }},
           {"by group alone", [](const SessionUse& use) { return use.group; }},
           by_connection},
          "A share session belongs to a group id and a member id together."};
}

std::vector<SessionUse> session_uses(const Transcript& transcript, const SessionKind& kind) {
  std::vector<SessionUse> uses;
  for (const Event& event : transcript) {
    if (!event.request || !event.is_reply_to(event.request->api()) || !event.request->body.contains(kind.epoch_field))
      continue;
    const Json& request = event.request->body;
    const ErrorCode answer{event.reply.body["ErrorCode"].get<std::int16_t>()};
    const std::int32_t epoch = request[kind.epoch_field];
    const Json id = (epoch == 0 ? event.reply.body : request).value("SessionId", Json());
    const bool is_about_sessions = answer == ErrorCode::none || answer == kind.not_found || answer == kind.wrong_epoch;
    if (is_about_sessions && id != 0)
      uses.push_back(
          {request.value("GroupId", Json()), request.value("MemberId", Json()), id, event.connection, epoch, answer});
  }
  return uses;
}

bool gives_every_answer(const SessionKey& key, const SessionKind& kind, const std::vector<SessionUse>& uses) {
  std::map<Json, std::int32_t> next_epochs;
  return std::ranges::all_of(uses, [&](const SessionUse& use) {
    const auto session = next_epochs.find(key.of(use));
    if (use.epoch != 0 && session == next_epochs.end()) return use.answer == kind.not_found;
    if (use.epoch > 0 && use.epoch != session->second) return use.answer == kind.wrong_epoch;
    if (use.epoch < 0) {
      next_epochs.erase(key.of(use));
    } else {
      next_epochs[key.of(use)] = use.epoch + 1;
    }
    return use.answer == ErrorCode::none;
  });
}

}  // namespace

std::string diagnose_sessions(const Evidence& evidence) {
  const Event& event = evidence.event();
  const SessionKind kind = session_kind(event.request->api());
  if (evidence.mismatch.path != "ErrorCode" || !event.request->body.contains(kind.epoch_field)) return "";
  const std::vector<SessionUse> uses = session_uses(evidence.transcript, kind);
  // The table knows nothing of eviction or of closed connections. So it counts only where it gives Kafka's answers.
  std::vector<SessionUse> kafkas = uses;
  if (uses.empty() || event.reply.body["ErrorCode"] != static_cast<int>(uses.back().answer)) return "";
  kafkas.back().answer = ErrorCode{dissect_kafka_reply(event).body["ErrorCode"].get<std::int16_t>()};
  if (!gives_every_answer(kind.keys.front(), kind, kafkas)) return "";
  std::vector<const char*> fitting;
  for (const SessionKey& key : std::span(kind.keys).subspan(1)) {
    if (gives_every_answer(key, kind, uses)) fitting.push_back(key.name);
  }
  if (fitting.empty()) return "";
  return fmt::format("Your answers are those of a broker that keeps its sessions {}. {}", fmt::join(fitting, ", or "),
                     kind.rule);
}

}  // namespace tester
