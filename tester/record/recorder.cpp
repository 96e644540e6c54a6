#include "tester/record/recorder.hpp"

#include <fmt/format.h>

#include "tester/capture/live_capture.hpp"
#include "tester/launch/partition_files.hpp"
#include "tester/launch/prepared.hpp"
#include "tester/launch/seed.hpp"
#include "tester/record/recorded_world.hpp"
#include "tester/run/absence.hpp"
#include "tester/run/live_world.hpp"
#include "tester/run/player.hpp"
#include "tester/run/stall.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

fs::path kafka_script(const fs::path& checkout) { return fs::absolute(checkout / "scripts/kafka"); }

void write_all(const fs::path& folder, const PartitionFiles& files) {
  for (const auto& [name, content] : files) write_file(folder / name, protocol::as_text(content));
}

constexpr std::size_t most_recordings = 5;

// By the name of the case.
using Stalls = std::map<std::string, Stall>;

// One launch of Kafka, for these cases. The files that they look at are copied into `folder`.
void play_launch(LiveWorld& world, const StageCases& stage, const fs::path& folder, Stalls& stalls) {
  for (Symbols& symbols : world.symbols()) {
    Transcript transcript;
    const Millis absent_before = time_absent();
    const auto note_stall = [&] {
      const auto stall = find_stall(stage, symbols.owner(), transcript, absent_before, world.patience());
      return stall ? &(stalls[symbols.owner().name] = *stall) : nullptr;
    };
    try {
      world.close_connections();
      if (&symbols == &world.symbols().front()) world.start_broker();
      play_case(world, symbols, transcript, [&](const Step& step) {
        const Event& event = transcript.back();
        if (event.outcome == Outcome::silent && !step.listen)
          throw BrokerFault("Kafka sent nothing. Where that is the point, give listen_ms");
        write_all(folder / recorded_files_folder(symbols.owner(), step), event.files);
        return true;
      });
      note_stall();
    } catch (const BrokerFault& fault) {
      if (Stall* stall = note_stall()) {
        stall->is_gross = true;
        stall->text += fmt::format(". After that, {}", fault.what());
        return;
      }
      const Event last = transcript.empty() ? Event{} : transcript.back();
      throw RigError(fmt::format("{} › {}, step {}: {}\nKafka's last reply: {}\nThe end of its output:\n{}",
                                 stage.stage->slug, symbols.owner().name, last.step,
                                 world.obituary(Millis(250)).value_or(fault.what()),
                                 to_text(last.reply.body).substr(0, 2000), last_lines(world.broker_output(), 15)));
    }
  }
}

Stalls record_once(const Course& course, const StageCases& stage, const fs::path& root) {
  const fs::path folder = root / stage.stage->fixture_folder();
  fs::remove_all(folder);
  Stalls stalls;
  const TemporaryDirectory scratch;
  LaunchOptions kafka{.program = {.command = shell_quote(kafka_script(course.files().checkout()).string()) + " server"},
                      .port = free_port(),
                      .log_directory = scratch / "logs"};
  kafka.allow_for_kafka();
  LiveCapture capture(kafka.port);

  // Seeding reads only the prepared log from the course, and must read the one that is made now.
  write_file(root / "course-definition.yml", course.files().read("course-definition.yml"));
  const CourseFiles fresh(root);
  if (stage.prepare) {
    LiveWorld world(fresh, stage, {&*stage.prepare}, recording_seed, kafka);
    play_launch(world, stage, scratch / "unused", stalls);
    world.stop_broker(false);
    write_all(root / prepared_folder(*stage.stage),
              read_partition_files(kafka.log_directory / metadata_log_directory, {".log", ".checkpoint"}));
  }

  std::vector<Port> client_ports;
  for (const auto& launch : plan_launches(stage)) {
    LiveWorld world(fresh, stage, launch, recording_seed, kafka);
    play_launch(world, stage, folder, stalls);
    client_ports.insert(client_ports.end(), world.client_ports().begin(), world.client_ports().end());
  }
  capture.finish(folder / capture_name, client_ports);
  return stalls;
}

}  // namespace

void fetch_kafka(const fs::path& checkout) {
  const auto fetched = run_to_end({kafka_script(checkout), "fetch"}, checkout, std::chrono::minutes(20));
  if (!fetched) throw RigError("fetching Kafka took more than 20 minutes");
  if (!fetched->ending.is_success()) throw RigError(last_lines(fetched->output, 15));
}

// No fixture can say whether a stalled recording is right, so it is made again. A small stall of Kafka's that comes
// back in the same case is its own pace on a fresh launch, which no later recording would be without.
void record_stage(const Course& course, const StageCases& stage, const fs::path& root) {
  const AbsenceWatch watch;
  std::set<std::string> slow_cases;
  for (std::size_t attempt = 1;; ++attempt) {
    std::string why_void;
    for (const auto& [name, stall] : record_once(course, stage, root)) {
      const bool is_kafkas_pace = !stall.is_the_machines && !stall.is_gross && !slow_cases.insert(name).second;
      if (!is_kafkas_pace) why_void = fmt::format("{} › {}: {}", stage.stage->slug, name, stall.text);
    }
    if (why_void.empty()) return;
    if (attempt == most_recordings)
      throw RigError(fmt::format("{} recordings stalled, and none is kept. The last, in {}", attempt, why_void));
    fmt::print(stderr, "recording again, after a stall in {}\n", printable(why_void));
  }
}

}  // namespace tester
