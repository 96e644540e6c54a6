// The world as a capture remembers it. What a case writes must be what was written then, and what it reads is what
// Kafka sent, at the time when Kafka sent it.
#pragma once

#include <deque>

#include "tester/client/tcp_event.hpp"
#include "tester/play/world.hpp"

namespace tester {

// Within a stage's fixture folder.
constexpr const char* capture_name = "kafka.pcap";
fs::path recorded_files_folder(const Case& owner, const Step& step);

class RecordedWorld : public World {
 public:
  // Throws RigError if the capture lacks anything.
  explicit RecordedWorld(fs::path fixture_folder);

  // Remembers nothing but what `add` is given, in the order of a capture.
  RecordedWorld() = default;
  void add(const TcpEvent& event);

  // Kafka's.
  std::uint16_t port() const { return port_; }

  Millis now() override { return now_; }
  void pause(Millis duration) override { now_ += duration; }
  Millis reply_timeout() const override { return std::chrono::minutes(10); }
  Link connect() override;
  std::optional<Link> connect_from(const std::string& /*source*/) override { return connect(); }
  void write(Link link, ByteView bytes) override;
  Received read(Link link, Bytes& append_to, Millis deadline) override;
  void close(Link /*link*/, bool /*with_reset*/) override {}
  void stop_broker(bool /*kill*/) override {}
  void start_broker() override {}
  void damage(const DamageStep& /*step*/, const std::string& /*directory*/) override {}
  PartitionFiles read_partition(const Case& owner, const Step& step, const std::string& directory) override;

 private:
  struct Segment {
    Millis time;
    Bytes data;         // empty: Kafka closed the connection
    std::size_t place;  // among all events of the capture
  };
  struct Conversation {
    Millis opened_at;
    std::deque<Segment> sent;
    std::deque<Segment> received;
    bool left = false;  // by the tester, which cannot have read what came after
  };

  [[noreturn]] void refuse_stale() const;
  bool came_too_late(const Segment& segment, Millis deadline) const;

  fs::path folder_;
  std::vector<Conversation> conversations_;
  std::size_t events_ = 0;
  Link next_link_ = 0;
  std::uint16_t port_ = 0;
  Millis now_{};
};

}  // namespace tester
