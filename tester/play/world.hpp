// All that a case touches: connections, time, the broker's process and its files.
//
// There are two worlds. The live one has a broker in it. The recorded one answers from a capture, so a fixture is
// derived by the very code that later tests a broker.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

class World {
 public:
  using Link = std::size_t;
  enum class Received { data, closed, timed_out };

  virtual ~World() = default;

  // Since some fixed moment.
  virtual Millis now() = 0;
  virtual void pause(Millis duration) = 0;

  // How long a reply may take, beyond any wait that its request asks for.
  virtual Millis reply_timeout() const = 0;

  // True where the broker may sit at a breakpoint, so that a reply may take any time.
  virtual bool waits_for_ever() const { return false; }

  // For whoever follows the case as it is played; each is about the transcript's last event. A step is told before the
  // broker can know of it, but for a connection.
  virtual void step_begins(const Transcript& /*transcript*/) {}
  virtual void step_was_judged(const Transcript& /*transcript*/) {}

  // Throws BrokerFault if the broker does not accept.
  virtual Link connect() = 0;

  // The same from another address of this machine. Empty where that cannot be done.
  virtual std::optional<Link> connect_from(const std::string& /*source*/) { return std::nullopt; }

  // That the broker has closed the connection shows at the next read.
  virtual void write(Link link, ByteView bytes) = 0;
  virtual Received read(Link link, Bytes& append_to, Millis deadline) = 0;
  virtual void close(Link link, bool with_reset) = 0;

  // Stopping closes every connection.
  virtual void stop_broker(bool kill) = 0;
  virtual void start_broker() = 0;

  // `directory` is a partition's, within the log directory.
  virtual void damage(const DamageStep& step, const std::string& directory) = 0;
  virtual PartitionFiles read_partition(const Case& owner, const Step& step, const std::string& directory) = 0;
};

}  // namespace tester
