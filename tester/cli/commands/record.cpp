// brokerlab record: writes fixtures/, and the lessons' generated blocks.
#include <fmt/format.h>

#include "tester/author/draft.hpp"
#include "tester/author/validate.hpp"
#include "tester/cli/command.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/orphans.hpp"
#include "tester/record/record_stages.hpp"
#include "tester/record/recorder.hpp"
#include "tester/record/selection.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct RecordArguments {
  std::vector<std::string> stages;
  std::vector<std::string> extensions;
  std::string checkout = ".";
  std::optional<std::string> kafka;
  std::optional<std::string> kafka_home;
  std::optional<std::string> from_capture;
  std::string table;
  bool validate = false;
  bool check = false;
  bool derive = false;
  bool pin = false;
};

void refuse_contradictions(const RecordArguments& given) {
  if (given.checkout.empty()) throw RigError("--course needs a folder");
  if (given.kafka_home == "") throw RigError("--kafka-home needs a folder");
  if (given.kafka && given.kafka_home) throw RigError("--kafka and --kafka-home each choose the Kafka: give one");
  if (given.derive && (given.kafka || given.kafka_home))
    throw RigError("--derive runs no Kafka, so none can be chosen");
  if (!given.table.empty() && (!given.check || given.derive))
    throw RigError("--table lists what --check finds against Kafka: give --check, and no --derive");
  const bool has_other_work = given.check || given.derive || !given.stages.empty() || !given.extensions.empty();
  if (given.pin && (given.kafka_home || has_other_work))
    throw RigError("--pin only pins a version's jars: give it with --kafka VERSION, and record afterwards");
  const bool needs_kafka = given.kafka || given.kafka_home || given.pin;
  if (given.validate && (needs_kafka || given.check || given.derive))
    throw RigError("--validate only reads the cases, so it takes just --course, --stage and --extension");
  if (given.from_capture && (needs_kafka || has_other_work || given.validate))
    throw RigError("--from-capture only prints a draft, so it goes with no other option. Save the draft first");
}

int run_record(const RecordArguments& arguments) {
  refuse_contradictions(arguments);
  if (arguments.from_capture) {
    fmt::print("{}", draft_from_capture(*arguments.from_capture));
    return exit_passed;
  }
  note_interrupts();
  adopt_orphans();
  const Course course{CourseFiles(arguments.checkout)};
  const KafkaChoice choice{arguments.kafka.value_or(course.kafka_version()), arguments.kafka_home.value_or("")};
  if (arguments.pin) {
    fmt::print("wrote {}\n", printable(pin_kafka(course.files(), choice.version).string()));
    return exit_passed;
  }
  const std::vector<const Stage*> chosen = stages_to_record(course, arguments.stages, arguments.extensions);
  const std::size_t valid_cases = validate_stages(course, chosen);
  if (arguments.validate) {
    fmt::print("No mistakes in {} of {}.\n", counted(valid_cases, "case"), counted(chosen.size(), "stage"));
    return exit_passed;
  }
  std::vector<StageCases> stages;
  stages.reserve(chosen.size());
  for (const Stage* stage : chosen) stages.push_back(load_own_cases(course, *stage));
  if (arguments.derive) return derive_stages(course, stages, arguments.check) ? exit_passed : exit_failed;
  require_right_to_capture();
  const Kafka kafka(course.files(), choice);
  if (arguments.check) return check_stages(course, stages, kafka, arguments.table) ? exit_passed : exit_failed;
  record_stages(course, stages, kafka);
  return exit_passed;
}

}  // namespace

Command record_command() {
  auto arguments = std::make_shared<RecordArguments>();
  return {
      .name = "record",
      .summary = "Record a course's fixtures from real Kafka (needs Java, Maven and the right to capture)",
      .examples = {"brokerlab record --course my-course", "brokerlab record --from-capture kcat.pcap >cases.yml",
                   "brokerlab record --check --kafka 4.1.0", "brokerlab record --kafka 4.2.0 --pin"},
      .options = {{"--stage", "SLUG", "Only this stage; may be repeated", &arguments->stages},
                  {"--extension", "SLUG", "Only this extension; may be repeated", &arguments->extensions},
                  {"--validate", "", "Only look for mistakes in the cases, without Kafka", &arguments->validate},
                  {"--from-capture", "FILE", "Print a cases.yml that is drafted from a client's pcap or pcapng",
                   &arguments->from_capture},
                  {"--check", "", "Store nothing; list every difference, and exit 1 if there is one",
                   &arguments->check},
                  {"--table", "FILE", "With --check: also write the differences there, in Markdown", &arguments->table},
                  {"--derive", "", "Use the stored captures, without Kafka", &arguments->derive},
                  {"--kafka", "VERSION", "This Kafka, from Maven Central (default: the course's)", &arguments->kafka},
                  {"--kafka-home", "DIR", "The Kafka that is unpacked there", &arguments->kafka_home},
                  {"--pin", "", "Only fetch that version's jars, and keep their checksums in the course's folder",
                   &arguments->pin},
                  {"--course", "DIR", "The course's folder, or a checkout (default: this directory)",
                   &arguments->checkout}},
      .run = [arguments] { return run_record(*arguments); }};
}

}  // namespace tester
