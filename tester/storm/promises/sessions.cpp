#include <fmt/format.h>

#include "tester/storm/promises/log_events.hpp"
#include "tester/storm/promises/one_order.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"

namespace tester::storms {
namespace {

// A session's state is the epoch that it expects, or 0 while it is closed.
using SessionClaim = Claim<std::int32_t>;

SessionClaim opening_claim(const Operation& fetch) {
  SessionClaim claim{&fetch, "A new session's id is no other session's.", "opened it"};
  claim.fits = [](std::int32_t expected) { return expected == 0; };
  claim.change = [](std::int32_t& expected) { expected = 1; };
  return claim;
}

SessionClaim closing_claim(const Operation& fetch) {
  SessionClaim claim{&fetch, "Closing a session never fails.", "closed it"};
  claim.change = [](std::int32_t& expected) { expected = 0; };
  return claim;
}

SessionClaim epoch_claim(const Operation& fetch, std::int32_t epoch) {
  using enum protocol::ErrorCode;
  const protocol::ErrorCode error = error_in(fetch.reply);
  SessionClaim claim{&fetch, "A session accepts each epoch once, and none after it is closed.",
                     fmt::format("{} with epoch {}", outcome_words(error), epoch)};
  claim.fits = [=](std::int32_t expected) {
    if (error == fetch_session_id_not_found) return expected == 0;
    return error == (epoch == expected ? none : invalid_fetch_session_epoch);
  };
  if (error == none) claim.change = [](std::int32_t& expected) { ++expected; };
  return claim;
}

// What a session remembers of a partition: the entry of a request, and that of a reply without its records.
struct CachedPartition {
  Json asked;
  Json told;
};

// Makes it the fetch without a session that it stands for. False if its reply has a partition that is not the
// session's.
bool spell_out(Operation& fetch, std::map<TopicPartition, CachedPartition>& session, const History& history) {
  for (const PartitionExchange& each : partitions_of(fetch, history)) session[each.partition].asked = *each.asked;
  const auto entry = [](const TopicPartition& partition, const Json& content) {
    return Json{{"Topic", partition.topic}, {"Partitions", Json::array({content})}};
  };
  fetch.request["SessionId"] = 0;
  fetch.request["Topics"].clear();
  for (const auto& [partition, cached] : session) fetch.request["Topics"].push_back(entry(partition, cached.asked));
  if (!fetch.is_answered()) return true;
  std::size_t unknown = 0;
  for (const Json& topic : fetch.reply["Responses"]) unknown += topic.at("Partitions").size();
  Json answers = Json::array();
  for (const auto& [partition, asked, answer] : partitions_of(fetch, history)) {
    Json& told = session[partition].told;
    if (answer != nullptr) {
      told = *answer;
      --unknown;
    }
    if (told.is_null()) continue;
    answers.push_back(entry(partition, told));
    told["Records"] = "";
  }
  fetch.reply["Responses"] = answers;
  return unknown == 0;
}

}  // namespace

Finding check_session_epochs(const History& history) {
  std::map<std::string, std::vector<SessionClaim>> claims;
  const auto claims_of = [&](const Json& body) -> auto& { return claims["session " + to_text(body.at("SessionId"))]; };
  for (const Operation& fetch : history.operations) {
    if (!fetch.is(protocol::ApiKey::fetch) || !fetch.is_answered()) continue;
    const std::int32_t epoch = fetch.request.at("SessionEpoch");
    if (epoch > 0) claims_of(fetch.request).push_back(epoch_claim(fetch, epoch));
    if (epoch <= 0 && fetch.request.at("SessionId") != 0) claims_of(fetch.request).push_back(closing_claim(fetch));
    if (epoch == 0 && fetch.reply.at("SessionId") != 0) claims_of(fetch.reply).push_back(opening_claim(fetch));
  }
  return check_one_order(claims, history);
}

Finding check_session_fetches(const History& history) {
  History spelt_out = history;
  std::map<std::int32_t, std::map<TopicPartition, CachedPartition>> sessions;
  for (Operation& fetch : spelt_out.operations) {
    if (!fetch.is(protocol::ApiKey::fetch) || (fetch.is_answered() && fetch.reply.at("ErrorCode") != 0)) continue;
    const bool is_incremental = fetch.request.at("SessionEpoch") > 0;
    if (!is_incremental && !fetch.is_answered()) continue;
    const std::int32_t id = (is_incremental ? fetch.request : fetch.reply).at("SessionId");
    if (!is_incremental) sessions.erase(id);
    const bool has_its_id = !fetch.is_answered() || fetch.reply.at("SessionId") == id;
    if (spell_out(fetch, sessions[id], history) && has_its_id) continue;
    return Breach{
        "A session's reply has its own id, and only its own partitions.",
        fmt::format("{} got {} that is not its session's", fetch.name(), has_its_id ? "a partition" : "an id"),
        {&history.operations.at(fetch.number - 1)}};
  }
  Finding found = check_log(spelt_out);
  if (!found) found = check_waits(spelt_out);
  if (!found) return found;
  for (const Operation*& each : found->proof) {
    if (each != nullptr) each = &history.operations.at(each->number - 1);
  }
  return found;
}

}  // namespace tester::storms
