// A storm's connections: it writes requests, matches replies to them, and keeps the history.
#pragma once

#include <memory>

#include "tester/play/socket_world.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

// Ends a storm at once.
struct StormBrokenOff {
  Breach breach;
};

class Traffic {
 public:
  struct Connection : std::enable_shared_from_this<Connection> {
    World::Link link = 0;
    std::size_t number = 0;
    std::string client;
    bool is_open = true;
    Bytes held;                 // for a burst
    std::size_t first_end = 0;  // of the first frame in that
    Bytes unread;
    std::deque<Operation*> awaited;
    const Operation* last_sent = nullptr;
    Micros last_answer{};
  };

  Traffic(SocketWorld& world, History& history) : world_(world), history_(history) {}

  // Later than every earlier reading.
  Micros now();

  // It asks for ApiVersions and waits for the reply, as a real client does. So the broker has accepted the connection
  // and is reading from it before any burst, and a short listen queue never overflows.
  std::shared_ptr<Connection> connect(const std::string& client);
  void disconnect(Connection& connection, bool with_reset);

  Operation& send(Connection& connection, const VersionedApi& api, const Json& body);

  // What is sent between these two reaches the broker at the same moment.
  void hold() { is_holding_ = true; }
  void release();

  void pause_broker(Millis length);
  void restart_broker(bool kill);

  // Runs the event loop until the condition holds, or for so long. Throws StormBrokenOff.
  void wait(const std::function<bool()>& condition, Micros most);

  bool awaits_a_reply() const;
  const Operation* last_answered() const { return last_answered_; }

  // Nothing is read any more. The connections are the world's to close.
  void end();

 private:
  Operation& note(Connection& connection, const VersionedApi& api, const Json& body, Bytes& frames);
  void watch(const std::shared_ptr<Connection>& connection);
  void read(Connection& connection);
  void take_reply(Connection& connection, ByteView frame, Micros arrived);
  void stop_waiting(Connection& connection);
  void blame(const Connection& connection, const std::string& promise, const std::string& how);
  void check_timeouts();

  SocketWorld& world_;
  History& history_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Micros last_reading_{-1};
  Micros last_check_{};
  std::vector<std::shared_ptr<Connection>> connections_;  // the open ones
  std::vector<std::shared_ptr<Connection>> holding_;      // in the order of their first requests
  std::size_t connections_made_ = 0;
  const Operation* last_answered_ = nullptr;
  bool is_holding_ = false;
  bool is_stopping_ = false;
  Finding fault_;  // a handler of the event loop must not throw
};

}  // namespace tester::storms
