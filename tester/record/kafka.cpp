#include "tester/record/kafka.hpp"

#include <fmt/format.h>

#include "tester/errors.hpp"
#include "tester/launch/process.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr const char* kafka_script = "scripts/kafka";
constexpr const char* pins_folder = "scripts/kafka-jars";
constexpr std::chrono::minutes max_fetch_time{20};

bool is_kafka_version(const std::string& text) {
  const std::vector<std::string> numbers = split(text.substr(0, text.find('-')), '.');
  return numbers.size() == 3 && std::ranges::all_of(numbers, [](const auto& n) { return parse_integer(n, 0) >= 0; }) &&
         std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-'; });
}

std::string pins_path(const std::string& version) {
  if (!is_kafka_version(version))
    throw RigError(fmt::format("\"{}\" is not a version of Kafka. Give all three numbers, as in 4.1.0", version));
  return fmt::format("{}/{}.sha256", pins_folder, version);
}

// Gives the words that run the script. It is this program's own, since the two must agree on its commands.
std::vector<std::string> unpack_kafka_script(const fs::path& root, const KafkaChoice& choice) {
  const CourseFiles built_in;
  write_file(root / kafka_script, built_in.read(kafka_script));
  for (const std::string& path : built_in.list(pins_folder)) write_file(root / path, built_in.read(path));
  if (choice.home.empty()) return {"bash", root / kafka_script, "--kafka", choice.version};
  return {"bash", root / kafka_script, "--kafka-home", fs::absolute(choice.home)};
}

// What the script prints is shown as it comes, since a download takes a while.
void run_kafka_script(std::vector<std::string> words, const std::string& command) {
  words.push_back(command);
  Process script(words, ".", [](std::string_view text) { fmt::print(stderr, "{}", printable(text)); });
  const auto ending = script.wait(max_fetch_time);
  script.kill();
  if (!ending) throw RigError(fmt::format("fetching Kafka took more than {} minutes", max_fetch_time.count()));
  if (!ending->is_success()) throw RigError("Kafka is not ready, so nothing was changed");
}

std::string ask_kafka_version(std::vector<std::string> words) {
  words.emplace_back("version");
  const auto asked = run_to_end(words, ".", std::chrono::minutes(2));
  if (!asked) throw RigError("Kafka did not tell its version within two minutes");
  for (const std::string& line : split(asked->output, '\n')) {
    std::string first_word = line.substr(0, line.find(' '));
    if (asked->ending.is_success() && is_kafka_version(first_word)) return first_word;
  }
  throw RigError("Kafka does not tell its version. It said:\n" + last_lines(asked->output, 15));
}

std::string pin_command(const CourseFiles& course, const std::string& version) {
  const std::string folder = course.checkout() == "." ? "" : " --course " + shell_quote(course.checkout().string());
  return fmt::format("brokerlab record{} --kafka {} --pin", folder, version);
}

}  // namespace

Kafka::Kafka(const CourseFiles& course, const KafkaChoice& choice)
    : words_(unpack_kafka_script(scripts_.path(), choice)) {
  const std::string pins = choice.home.empty() ? pins_path(choice.version) : "";
  // Git on Windows may have given the file its line ends.
  if (!pins.empty() && course.exists(pins)) write_file(scripts_ / pins, replaced(course.read(pins), "\r\n", "\n"));
  if (!pins.empty() && !fs::exists(scripts_ / pins)) {
    throw RigError(fmt::format("the jars of Kafka {} are not pinned. Pin them once with: {}", choice.version,
                               pin_command(course, choice.version)));
  }
  run_kafka_script(words_, "fetch");
  version_ = ask_kafka_version(words_);
  if (!pins.empty() && version_ != choice.version) {
    throw RigError(fmt::format("{} pins the jars of Kafka {}, not of {}. Pin the right ones with: {}", pins, version_,
                               choice.version, pin_command(course, choice.version)));
  }
}

std::string Kafka::server_command() const {
  std::string command;
  for (const std::string& word : words_) command += shell_quote(word) + " ";
  return "exec " + command + "server";
}

fs::path pin_kafka(const CourseFiles& course, const std::string& version) {
  const std::string pins = pins_path(version);
  const TemporaryDirectory scripts;
  run_kafka_script(unpack_kafka_script(scripts.path(), {.version = version}), "pin");
  replace_file(course.checkout() / pins, read_file(scripts / pins));
  return (course.checkout() / pins).lexically_normal();
}

}  // namespace tester
