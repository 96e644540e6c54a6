// The world of --attach: the files are seeded as ever, but a person starts and stops the broker, and it has no time
// limits, since it may sit at a breakpoint.
#pragma once

#include "tester/run/attachment.hpp"
#include "tester/run/live_world.hpp"

namespace tester {

class AttachedWorld : public LiveWorld {
 public:
  AttachedWorld(const CourseFiles& course, const StageCases& stage, const std::vector<const Case*>& cases, Seed seed,
                const LaunchOptions& options, Attachment& attachment);

  bool waits_for_ever() const override { return true; }
  void write(Link link, ByteView bytes) override;
  Received read(Link link, Bytes& append_to, Millis deadline) override;
  void stop_broker(bool kill) override;
  void start_broker() override;
  void damage(const DamageStep& step, const std::string& directory) override;

  void end_launch() override { attachment_.keep_until_stopped(take_connections()); }
  std::optional<std::string> describe_ending(Millis wait) override;

 private:
  // Its connections end with it, and that is how a read learns of it.
  bool broker_has_ended() override { return false; }
  Link connect_when_listening(const std::string& source) override;

  Attachment& attachment_;
  bool is_starting_ = false;
};

}  // namespace tester
