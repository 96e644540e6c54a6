// For a described group whose members came from two addresses. ClientHost may have any form, so this is all that can
// be asked of it.
#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/judge/invariant.hpp"

namespace tester::invariants {

Violation client_hosts_differ(const Transcript& transcript, const Symbols& /*symbols*/) {
  const auto elsewhere = std::ranges::find_if(transcript, [](const Event& event) { return !event.source.empty(); });
  const std::vector<const Json*> hosts = select(transcript.back().reply.body, "Groups.Members.ClientHost");
  if (elsewhere == transcript.end() || hosts.size() < 2) return std::nullopt;
  if (std::ranges::any_of(hosts, [&](const Json* host) { return *host != *hosts.front(); })) return std::nullopt;
  return fmt::format("every member's ClientHost is {}, but only the one on \"{}\" connected from {}",
                     to_text(*hosts.front()), elsewhere->connection, elsewhere->source);
}

}  // namespace tester::invariants
