// How a broker is put together: its command line, its parts and hooks, and the files that each stage brings in.
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "reference_broker/command_line.hpp"
#include "reference_broker/installers.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/test_broker.hpp"

namespace broker {
namespace {

TEST(CommandLine, TakesOptionsInEitherFormAndAnyOrder) {
  const std::vector words{"--override", "a=b=c", "file", "--stage=framing", "--override=d=", "--faults", "script"};
  const CommandLine line = parse_command_line(words);
  EXPECT_EQ(line.properties_file, "file");
  EXPECT_EQ(line.stage, "framing");
  EXPECT_EQ(line.overrides, (Properties{{"a", "b=c"}, {"d", ""}}));
  EXPECT_EQ(line.faults_file, "script");
}

TEST(CommandLine, AWrongCallExitsWithTwoAndSaysWhy) {
  const std::map<std::vector<std::string>, std::string> reasons{
      {{"--stag", "x"}, "Did you mean --stage?"},
      {{"--stage"}, "needs a value"},
      {{"--override", "key"}, "KEY=VALUE"},
      {{"one", "two"}, "a second settings file"},
      {{"--stage", "fetch-limts"}, "Did you mean \"fetch-limits\"?"},
      {{"--stage", "fram"}, "Did you mean \"framing\"?"}};
  for (const auto& [options, reason] : reasons) {
    std::vector<std::string> words{support::program("brokerlab-broker")};
    words.insert(words.end(), options.begin(), options.end());
    const support::Finished finished = support::run(words);
    EXPECT_EQ(finished.exit_code, 2) << reason;
    EXPECT_THAT(finished.output, testing::HasSubstr(reason));
  }
}

TEST(Installers, StopAtAStageByAnyOfItsNames) {
  const auto api_count = [](std::string_view stage) {
    return support::TestBroker({}, stage).get<ApiTable>().versions().size();
  };
  EXPECT_EQ(api_count("framing"), 1);
  EXPECT_EQ(api_count("advertise-describe"), 2);
  EXPECT_EQ(api_count("yk1"), 2);
}

TEST(Broker, WhatCameLastGoesFirst) {
  std::string order;
  struct First {
    std::string* order;
    explicit First(std::string* to) : order(to) {}
    ~First() { *order += "~1"; }
  };
  struct Second : First {
    using First::First;
    ~Second() { *order += "~2"; }
  };
  {
    Broker broker({});
    broker.add<First>(&order);
    EXPECT_THROW(broker.get<Second>(), std::logic_error);
    broker.add<Second>(&order);
    for (const char* name : {"a", "b"}) {
      broker.on_start([&order, name] { order += name; });
      broker.on_stop([&order, name] { order += name; });
    }
    broker.on_stop([] { throw std::runtime_error("the disk is full"); });
    broker.serve_with([&order] { order += "|"; });
    EXPECT_THROW(broker.run(), std::runtime_error);
  }
  EXPECT_EQ(order, "ab|ba~2~1~1");
}

std::vector<std::string> lines_of_file(const std::string& path) {
  std::vector<std::string> lines;
  std::ifstream in(support::checkout() / path);
  for (std::string line; std::getline(in, line);) {
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

// Scripted faults are in no stage.
bool belongs_to_a_stage(const std::string& path) {
  return path.starts_with("reference_broker/") && !path.starts_with("reference_broker/faults/");
}

TEST(StageFiles, EachFileIsBroughtInOnce) {
  std::map<std::string, int> listings;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(support::checkout() / "reference_broker")) {
    const std::string path = entry.path().lexically_relative(support::checkout()).string();
    if (entry.is_regular_file() && belongs_to_a_stage(path)) listings[path] = 0;
  }
  ASSERT_TRUE(listings.contains("reference_broker/main.cpp"));
  for (const Installer& stage : installers()) {
    for (const std::string& path : lines_of_file("stages/" + std::string(stage.name) + "/files.txt")) {
      EXPECT_TRUE(std::filesystem::exists(support::checkout() / path)) << stage.name << " lists " << path;
      ++listings[path];
    }
  }
  for (const auto& [path, count] : listings) EXPECT_EQ(count, 1) << path;
}

TEST(StageFiles, NoFileIncludesALaterOne) {
  constexpr std::string_view directive = "#include \"";
  std::set<std::string> so_far;
  for (const Installer& stage : installers()) {
    const std::string folder = "stages/" + std::string(stage.name);
    std::vector<std::string> paths = lines_of_file(folder + "/files.txt");
    so_far.insert(paths.begin(), paths.end());
    paths.push_back(folder + "/stage.cpp");
    for (const std::string& path : paths) {
      for (const std::string& line : lines_of_file(path)) {
        if (!line.starts_with(directive)) continue;
        const std::string included = line.substr(directive.size(), line.rfind('"') - directive.size());
        const bool exported = included.starts_with("protocol/") && !included.starts_with("protocol/reflect/");
        const bool optional = path == "reference_broker/main.cpp" && !belongs_to_a_stage(included);
        EXPECT_TRUE(exported || optional || so_far.contains(included)) << path << " includes " << included;
      }
    }
  }
  EXPECT_TRUE(so_far.contains("reference_broker/api/fetch.cpp"));
}

}  // namespace
}  // namespace broker
