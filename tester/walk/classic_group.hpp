// A classic group, as it should be after a walk's steps so far.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tester::walk {

struct OfferedProtocol {
  std::string name;
  std::string metadata;  // in hex
};

using OfferedProtocols = std::vector<OfferedProtocol>;

struct ClassicMember {
  std::string client_id;    // by which the walk knows it, since it may not have been told its id
  std::string id;           // "$bound.member1", or empty until then
  std::string instance_id;  // empty unless it is static
  OfferedProtocols protocols;

  // The names of the protocols that a broker has for it. The two differ while a JoinGroup may be on its way, and after
  // a restart, which need keep only the group's protocol.
  std::set<std::string> surely_knows;
  std::set<std::string> may_know;

  // The labels of its requests that wait, which also name their connections.
  std::string waiting_join;
  std::string waiting_sync;
  bool has_join_arrived = false;  // nothing shows that of a member that joins a round which is under way

  void note_protocols_arrived();
};

struct ClassicGroup {
  enum class State { empty, preparing_rebalance, completing_rebalance, stable };

  // Null if there is none.
  ClassicMember* with_client_id(const std::string& client_id);
  ClassicMember* with_instance_id(const std::string& instance_id);

  bool all_surely_know(const std::string& protocol_name) const;
  bool have_all_joined() const;

  // Empty if the votes are tied, since a broker may then choose.
  std::optional<std::string> elected_protocol() const;

  // A broker may choose the next leader, so the leader goes only if it leaves no choice.
  bool may_lose(const ClassicMember& member) const { return member.client_id != leader || members.size() <= 2; }

  // As a start of the broker finds it, if it was stored as it is now.
  ClassicGroup loaded() const;

  State state = State::empty;
  std::vector<ClassicMember> members;
  std::vector<ClassicMember> former_members;
  std::string leader;  // its client id, or empty from when it goes until the round is complete
  std::string protocol_type;
  std::string protocol;
  std::vector<std::string> generations;  // "$bound.generation1" and so on, the present one last

  // Kafka reads the members' subscriptions when a round is complete, and a broker may also read them when asked.
  bool has_unread_metadata = false;
};

}  // namespace tester::walk
