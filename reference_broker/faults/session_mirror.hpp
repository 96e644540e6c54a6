// A Fetch or ShareFetch in a session names only what has changed, but asks for every partition of the session.
// This keeps each session as its client sees it, so that rules and leaders apply to the partitions left unsaid.
#pragma once

#include <map>
#include <set>
#include <tuple>

#include "protocol/reflect/value.hpp"

namespace broker::faults {

class SessionMirror {
 public:
  // Past this many, the session that was used longest ago is forgotten.
  static constexpr std::size_t max_sessions = 10'000;

  // The request with all of its session's partitions named. Any other request comes back as it is.
  protocol::Json spelled_out(protocol::ApiKey api, protocol::NodeId node, protocol::Json request);

  // A fetch session's id is known only from the reply to the request that opened it.
  void fetch_session_opened(protocol::NodeId node, std::int32_t id, const protocol::Json& request);

  // Makes `remainder` drop from the share session the partitions of `whole` that it lacks, so that no records are
  // acquired for a reply that will not carry them. The next request, once spelled out, brings them back.
  static void forget_the_rest(const protocol::Json& whole, protocol::Json& remainder);

 private:
  using Key = std::pair<protocol::NodeId, std::string>;

  // The field that names the topic ("Topic" or "TopicId"), its value, and the index.
  using Partitions = std::set<std::tuple<std::string, std::string, protocol::PartitionIndex>>;

  struct Session {
    Partitions partitions;
    std::uint64_t last_use = 0;
  };

  static Partitions partitions_in(const protocol::Json& topics);
  void open(const Key& key, const protocol::Json& request);

  std::map<Key, Session> sessions_;
  std::uint64_t uses_ = 0;
};

}  // namespace broker::faults
