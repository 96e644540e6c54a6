// Starting a project: the starters, their toolchains, and line ends.
#include <gmock/gmock.h>

#include "tester/course/yaml.hpp"
#include "tester/workspace/new_project.hpp"
#include "tests/support/testing_run.hpp"

namespace tester {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Init : public testing::Test {
 protected:
  // With nothing on the PATH but what `install` has put there.
  support::Finished init(const std::string& language, const std::string& directory) {
    const std::string path = "PATH=" + (home / "bin").string();
    return support::run({"env", path, support::program("brokerlab"), "init", language, directory}, home.path());
  }

  void install(const std::string& program, const std::string& script) {
    write_file(home / "bin" / program, "#!/bin/sh\n" + script + "\n");
    fs::permissions(home / "bin" / program, fs::perms::owner_all);
  }

  support::ScratchDirectory home;
};

TEST_F(Init, NamesAMissingToolchainAndStillWritesTheProject) {
  const auto lacking_both = init("java", "a");
  EXPECT_EQ(lacking_both.exit_code, 0);
  EXPECT_THAT(lacking_both.output,
              HasSubstr("needs a JDK, 17 or later, but java and javac are not on the PATH.\nGet it from https://"));
  EXPECT_TRUE(fs::exists(home / "a/src/Main.java"));
  install("java", "");
  EXPECT_THAT(init("java", "b").output, HasSubstr("but javac is not on the PATH"));
  install("javac", "");
  EXPECT_THAT(init("java", "c").output, Not(HasSubstr("needs")));
}

TEST_F(Init, NamesAToolchainThatIsThereButDoesNotServe) {
  install("python3", "exit 1");
  EXPECT_THAT(init("python", "a").output, AllOf(HasSubstr("needs Python 3.10"), HasSubstr("too old or incomplete")));
}

TEST_F(Init, EveryStarterIsInTheHelpAndSaysWhatItNeeds) {
  const CourseFiles course;
  const Json toolchains = parse_yaml(course.read("starters/toolchains.yml"), "toolchains.yml");
  const std::string help = support::run({support::program("brokerlab"), "init", "--help"}).output;
  EXPECT_EQ(starter_languages(course).size(), toolchains.size());
  for (const std::string& language : starter_languages(course)) {
    EXPECT_THAT(help, testing::ContainsRegex(" " + language + "[, \n]"));
    const std::string output = init(language, language).output;
    EXPECT_EQ(output.find("not on the PATH.\nGet it from https://") != std::string::npos, language != "blank")
        << output;
  }
}

TEST_F(Init, KnowsALanguagesOtherNamesAndOffersBlankForTheRest) {
  EXPECT_EQ(starter_named(CourseFiles(), "C#"), "csharp");
  EXPECT_EQ(starter_named(CourseFiles(), "ts"), "typescript");
  const auto refused = init("cobol", "a");
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.output, AllOf(HasSubstr("cpp, csharp, elixir, go"), HasSubstr("take blank")));
}

TEST_F(Init, ScriptsKeepTheirLineEndsInACloneOnWindows) {
  init("python", "a");
  const std::string commit_and_clone =
      "git init -q a && git -C a add . && git -C a -c user.name=a -c user.email=a@example.org commit -qm a && "
      "git -c core.autocrlf=true clone -q a b";
  ASSERT_EQ(support::run({"sh", "-c", commit_and_clone}, home.path()).exit_code, 0);
  for (const char* script : {"your_program.sh", ".codecrafters/compile.sh", ".codecrafters/run.sh"})
    EXPECT_THAT(read_file(home / "b" / script), Not(HasSubstr("\r"))) << script;
}

TEST_F(Init, SaysWhyAPlaceCannotBeUsed) {
  fs::create_symlink("loop", home / "loop");
  EXPECT_THAT(init("python", "loop/a").output, AllOf(HasSubstr("cannot use "), Not(HasSubstr("filesystem error"))));
  EXPECT_THAT(init("python", "").output, HasSubstr("name is empty"));
  EXPECT_FALSE(fs::exists(home / "app"));
  fs::create_symlink("nowhere", home / "dangling");
  EXPECT_THAT([&] { write_file(home / "dangling/a", ""); },
              testing::ThrowsMessage<std::exception>(HasSubstr("exists")));
}

TEST_F(Init, KeepsTheGitattributesOfANewRepository) {
  write_file(home / "a/.gitattributes", "* text=auto\n");
  const auto finished = init("python", "a");
  EXPECT_EQ(finished.exit_code, 0);
  EXPECT_THAT(finished.output, HasSubstr("*.sh text eol=lf"));
  EXPECT_EQ(read_file(home / "a/.gitattributes"), "* text=auto\n");
}

}  // namespace
}  // namespace tester
