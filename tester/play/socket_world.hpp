// The part of a world that real sockets and the real clock make.
#pragma once

#include "tester/client/socket.hpp"
#include "tester/play/world.hpp"

namespace tester {

class SocketWorld : public World {
 public:
  explicit SocketWorld(Millis reply_timeout) : reply_timeout_(reply_timeout) {}

  Millis now() override;
  void pause(Millis duration) override;
  Millis reply_timeout() const override { return reply_timeout_; }
  void write(Link link, ByteView bytes) override;
  Received read(Link link, Bytes& append_to, Millis deadline) override;
  void close(Link link, bool with_reset) override;

  void close_connections(bool with_reset = false);

  // For a storm, which reads from many connections at once. Null if the connection is closed.
  Socket* socket(Link link);

  // With SIGSTOP and SIGCONT. False, and nothing happens, if the tester did not launch the broker.
  virtual bool suspend_broker() { return false; }
  virtual void resume_broker() {}

  virtual bool broker_has_ended() { return false; }

 protected:
  // Waits are cut into slices, between which a crash or Ctrl-C is noticed.
  static constexpr Millis wait_slice{20};

  static Deadline instant_of(Millis time) { return Deadline(time); }
  static double seconds_of(Millis duration) { return std::chrono::duration<double>(duration).count(); }

  Link adopt(Socket socket);
  std::vector<Socket> take_connections();

  // False if the time runs out first.
  bool write_by(Link link, ByteView bytes, Millis deadline);

 private:
  Millis reply_timeout_;
  std::map<Link, Socket> sockets_;
  std::set<Link> closed_by_broker_;
  Link next_link_ = 0;
};

}  // namespace tester
