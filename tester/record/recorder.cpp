#include "tester/record/recorder.hpp"

#include <fmt/core.h>

#include "tester/capture/live_capture.hpp"
#include "tester/launch/partition_files.hpp"
#include "tester/launch/prepared.hpp"
#include "tester/launch/seed.hpp"
#include "tester/record/recorded_world.hpp"
#include "tester/run/live_world.hpp"
#include "tester/run/player.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

fs::path kafka_script(const fs::path& checkout) { return fs::absolute(checkout / "scripts/kafka"); }

void write_all(const fs::path& folder, const PartitionFiles& files) {
  for (const auto& [name, content] : files) write_file(folder / name, protocol::as_text(content));
}

// One launch of Kafka, for these cases. The files that they look at are copied into `folder`.
void play_launch(LiveWorld& world, const StageCases& stage, const fs::path& folder) {
  for (Symbols& symbols : world.symbols()) {
    Transcript transcript;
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
    } catch (const BrokerFault& fault) {
      const Event last = transcript.empty() ? Event{} : transcript.back();
      throw RigError(fmt::format("{} › {}, step {}: {}\nKafka's last reply: {}\nThe end of its output:\n{}",
                                 stage.stage->slug, symbols.owner().name, last.step,
                                 world.obituary(Millis(250)).value_or(fault.what()),
                                 to_text(last.reply.body).substr(0, 2000), last_lines(world.broker_output(), 15)));
    }
  }
}

}  // namespace

void fetch_kafka(const fs::path& checkout) {
  const auto fetched = run_to_end({kafka_script(checkout), "fetch"}, checkout, std::chrono::minutes(20));
  if (!fetched) throw RigError("fetching Kafka took more than 20 minutes");
  if (!fetched->ending.is_success()) throw RigError(last_lines(fetched->output, 15));
}

void record_stage(const Course& course, const StageCases& stage, const fs::path& root) {
  const fs::path folder = root / stage.stage->fixture_folder();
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
    play_launch(world, stage, scratch / "unused");
    world.stop_broker(false);
    write_all(root / prepared_folder(*stage.stage),
              read_partition_files(kafka.log_directory / metadata_log_directory, {".log", ".checkpoint"}));
  }

  std::vector<Port> client_ports;
  for (const auto& launch : plan_launches(stage)) {
    LiveWorld world(fresh, stage, launch, recording_seed, kafka);
    play_launch(world, stage, folder);
    client_ports.insert(client_ports.end(), world.client_ports().begin(), world.client_ports().end());
  }
  capture.finish(folder / capture_name, client_ports);
}

}  // namespace tester
