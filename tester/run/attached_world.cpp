#include "tester/run/attached_world.hpp"

#include <fmt/format.h>

#include "tester/launch/interrupt.hpp"

namespace tester {

AttachedWorld::AttachedWorld(const CourseFiles& course, const StageCases& stage, const std::vector<const Case*>& cases,
                             Seed seed, const LaunchOptions& options, Attachment& attachment)
    : LiveWorld(stage, *cases.front(), seed, options), attachment_(attachment) {
  // A broker that listens by the time the log directory is seeded may have read the last launch's.
  do {
    attachment_.clear_for_launch();
    seed_log_directory(course, cases, seed);
  } while (port_is_bound(options.port));
  replace_file(attachment_.properties(), properties_for(*cases.front()));
}

void AttachedWorld::start_broker() {
  attachment_.ask_to_start();
  is_starting_ = true;
  settle_if_asked();
}

void AttachedWorld::stop_broker(bool kill) {
  end_launch();
  attachment_.have_stopped(kill ? "Kill your broker as a crash would: with kill -9, or your debugger's kill"
                                : "Stop your broker cleanly, with SIGTERM: that is plain kill, not your debugger's");
}

void AttachedWorld::damage(const DamageStep& step, const std::string& directory) {
  attachment_.have_none_running();
  LiveWorld::damage(step, directory);
}

World::Link AttachedWorld::connect_when_listening(const std::string& source) {
  while (true) {
    // A broker at a breakpoint accepts nothing, but the system completes connections for it until its backlog is full.
    if (const auto link = try_to_connect(source, now() + 10 * wait_slice)) {
      is_starting_ = false;
      attachment_.note_running();
      return *link;
    }
    if (!is_starting_ && attachment_.has_ended())
      throw BrokerFault("no further connection was accepted on " + address());
    pause(wait_slice);
  }
}

void AttachedWorld::write(Link link, ByteView bytes) { write_by(link, bytes, now() + std::chrono::weeks(1)); }

World::Received AttachedWorld::read(Link link, Bytes& append_to, Millis deadline) {
  const Received received = LiveWorld::read(link, append_to, std::min(deadline, now() + reply_timeout()));
  if (received != Received::timed_out || now() >= deadline) return received;
  narrator()->remark(
      fmt::format("     {} for {:g} s. The tester waits on. If your broker is not at a breakpoint, stop it to get the "
                  "verdict.",
                  append_to.empty() ? "Nothing has come" : "A part of the reply has come, but no more",
                  seconds_of(reply_timeout())));
  return LiveWorld::read(link, append_to, deadline);
}

std::optional<std::string> AttachedWorld::describe_ending(Millis wait) {
  pause(wait);
  return attachment_.has_ended() ? std::optional("the broker ended or was stopped") : std::nullopt;
}

}  // namespace tester
