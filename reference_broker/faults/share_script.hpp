// The two things that a script may do to share groups, neither of which Kafka does: fix a client's assignment, and
// refuse to serve a member that has not joined.
#pragma once

#include "protocol/reflect/value.hpp"
#include "reference_broker/faults/script.hpp"
#include "reference_broker/faults/subject.hpp"
#include "reference_broker/share/groups/share_groups.hpp"

namespace broker {}  // namespace broker

namespace broker::faults {

class ScriptedShareGroups {
 public:
  explicit ScriptedShareGroups(ShareGroups& groups);
  ScriptedShareGroups(const ScriptedShareGroups&) = delete;
  ScriptedShareGroups& operator=(const ScriptedShareGroups&) = delete;

  void take_up(ShareScript script) { script_ = std::move(script); }

  // UNKNOWN_MEMBER_ID for a ShareFetch or ShareAcknowledge that the script does not allow.
  std::optional<Verdict> verdict_on(protocol::ApiKey api, const protocol::Json& request) const;

 private:
  const ShareGroups& groups_;
  ShareScript script_;
};

}  // namespace broker::faults
