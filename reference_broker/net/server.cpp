#include "reference_broker/net/server.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <cstring>
#include <list>
#include <map>
#include <unordered_map>

#include "reference_broker/net/connection.hpp"
#include "reference_broker/settings.hpp"

namespace broker {
namespace {

constexpr std::string_view reply_memory_key = "brokerlab.reply.memory.max.bytes";

// Shells often allow 256 or 1,024 open files, where a process may take many more by asking.
std::size_t raise_open_file_limit() {
  int most = 1 << 20;
#ifdef __APPLE__
  // macOS has a cap of its own, which getrlimit does not report.
  std::size_t size = sizeof most;
  ::sysctlbyname("kern.maxfilesperproc", &most, &size, nullptr, 0);
#endif
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{std::min<rlim_t>(limit.rlim_max, most), limit.rlim_max};
  if (raised.rlim_cur > limit.rlim_cur && ::setrlimit(RLIMIT_NOFILE, &raised) == 0) return raised.rlim_cur;
  return std::min<rlim_t>(limit.rlim_cur, most);
}

struct Door {
  Door(EventLoop& loop, Socket listening, Listener description)
      : socket(std::move(listening)),
        watch(loop, socket.descriptor()),
        listener(std::make_shared<const Listener>(std::move(description))) {}

  Socket socket;
  Watch watch;
  std::shared_ptr<const Listener> listener;
  Timer pause;
};

}  // namespace

struct Server::Sockets {
  Connection::Service service;
  std::size_t max_connections;

  std::list<Door> doors;
  std::unordered_map<ConnectionId, std::shared_ptr<Connection>> connections;
  std::size_t open_connections = 0;  // a closed one stays in the map until the loop's next turn
  ConnectionId last_id = 0;
  std::vector<std::function<void(ConnectionId)>> disconnect_hooks;
  Timer idle_sweep;
  Instant next_complaint;

  void await_clients(Door& door) {
    door.watch.when_readable([this, &door] { accept_clients(door); });
  }

  void accept_clients(Door& door) {
    constexpr int max_per_turn = 64;
    int cause = 0;
    for (int count = 0; count < max_per_turn && cause == 0; ++count) {
      if (std::optional<Socket> client = door.socket.accept()) {
        admit(std::move(*client), door);
      } else {
        cause = errno;
      }
    }
    if (cause == 0 || cause == EAGAIN || cause == EINTR || cause == ECONNABORTED) return await_clients(door);
    // Out of descriptors or memory. The client stays in the queue, so trying again at once would only spin.
    complain(fmt::format("cannot accept connections for now: {}", std::strerror(cause)));
    door.pause = service.loop.after(Millis{50}, [this, &door] { await_clients(door); });
  }

  void admit(Socket client, const Door& door) {
    if (open_connections >= max_connections) {
      return complain(fmt::format("refusing connections: {} are open (max.connections)", open_connections));
    }
    try {
      const auto connection = std::make_shared<Connection>(service, std::move(client), ++last_id, door.listener);
      connections.emplace(last_id, connection);
      ++open_connections;
      connection->start();
    } catch (const std::exception& error) {
      complain(fmt::format("cannot take a connection: {}", error.what()));
    }
  }

  void complain(const std::string& message) {
    if (Clock::now() < next_complaint) return;
    next_complaint = Clock::now() + std::chrono::seconds{10};
    spdlog::warn("{}", message);
  }

  // Later, because the connection is still in the middle of a call, and so perhaps is a handler.
  void forget(ConnectionId id) {
    --open_connections;
    service.loop.soon([this, id] {
      connections.erase(id);
      for (const auto& hook : disconnect_hooks) hook(id);
    });
  }

  // Those go first who have gone longest without reading, so a client that keeps reading outlasts any that has stopped.
  void free_reply_memory() {
    std::multimap<Instant, Connection*> by_last_read;
    for (const auto& [id, connection] : connections) {
      if (const std::optional<Instant> since = connection->unread_since())
        by_last_read.emplace(*since, connection.get());
    }
    complain(fmt::format("closing connections that do not read: replies need over {} bytes in all ({})",
                         service.reply_memory.max_bytes(), reply_memory_key));
    for (const auto& [since, connection] : by_last_read) {
      if (service.reply_memory.is_over_limit()) connection->close();
    }
  }

  template <class Predicate>
  void close_connections(Predicate chosen) {
    for (const auto& entry : connections) {
      if (chosen(*entry.second)) entry.second->close();
    }
  }
};

Server::Server(EventLoop& loop, const Settings& settings, FrameHandler handler) {
  constexpr std::size_t most = std::numeric_limits<std::int32_t>::max();
  const std::size_t max_frame_bytes = settings.integer("socket.request.max.bytes", usual_max_frame_bytes, 1, most);
  const std::size_t max_buffered_bytes = settings.integer(
      "brokerlab.request.memory.max.bytes", std::max(std::size_t{1} << 30U, 2 * max_frame_bytes), max_frame_bytes);
  const ReplyMemory reply_memory(settings.integer(reply_memory_key, std::size_t{128} << 20U, std::size_t{1} << 20U));
  // The other half is left for the logs.
  const std::size_t max_connections = settings.integer("max.connections", raise_open_file_limit() / 2, 0, most);
  const auto free_reply_memory = [this] { sockets_->free_reply_memory(); };
  const auto closed = [this](ConnectionId id) { sockets_->forget(id); };
  sockets_ = std::make_unique<Sockets>(
      Sockets{{loop, std::move(handler), max_frame_bytes, max_buffered_bytes, reply_memory, free_reply_memory, closed},
              max_connections});

  // A client whose machine has died never closes its connection.
  constexpr Millis century = std::chrono::years{100};
  const Millis max_idle =
      std::min(century, settings.millis("connections.max.idle.ms", Millis{600'000}, Millis{-1}, Millis::max()));
  if (max_idle <= Millis{0}) return;
  sockets_->idle_sweep = loop.every(max_idle / 4, [this, max_idle] {
    const Instant then = Clock::now() - max_idle;
    sockets_->close_connections([then](const Connection& connection) { return connection.idle_since(then); });
  });
}

Server::~Server() = default;

Listener Server::listen(Listener listener) {
  Socket socket = Socket::listening_on(listener.bound);
  socket.never_block();
  listener.bound.port = socket.own_address().port;
  if (listener.advertised.port == 0) listener.advertised.port = listener.bound.port;
  spdlog::info("listening on {} as node {}, advertised as {}", socket.own_address().to_string(), listener.node_id,
               listener.advertised.to_string());
  sockets_->await_clients(sockets_->doors.emplace_back(sockets_->service.loop, std::move(socket), listener));
  return listener;
}

void Server::stop_listening(protocol::NodeId node) {
  sockets_->doors.remove_if([node](const Door& door) { return door.listener->node_id == node; });
  sockets_->close_connections([node](const Connection& connection) { return connection.listener().node_id == node; });
}

void Server::close() {
  sockets_->doors.clear();
  sockets_->close_connections([](const Connection& /*any*/) { return true; });
}

std::vector<Listener> Server::listeners() const {
  std::vector<Listener> all;
  for (const Door& door : sockets_->doors) all.push_back(*door.listener);
  return all;
}

const std::uint64_t& Server::reads() const { return sockets_->service.reads; }

void Server::on_disconnect(std::function<void(ConnectionId)> hook) {
  sockets_->disconnect_hooks.push_back(std::move(hook));
}

}  // namespace broker
