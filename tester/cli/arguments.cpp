// Hands the commands to CLI11, which only this file includes: it takes long to compile.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "tester/cli/command.hpp"
#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

CLI::Option* add_value(CLI::App& app, const Option& option) {
  if (auto* const* text = std::get_if<std::string*>(&option.target)) return app.add_option(option.name, **text);
  if (auto* const* given = std::get_if<std::optional<std::string>*>(&option.target)) {
    return app.add_option_function<std::string>(option.name, [given](const std::string& text) { **given = text; });
  }
  if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) {
    return app.add_option(option.name, **list)->allow_extra_args(!option.name.starts_with('-'));
  }
  // Parsed here, since CLI11 reads 010 as octal and lets a number that is too large pass as the largest.
  return app.add_option_function<std::string>(option.name, [&option](const std::string& text) {
    const auto number = parse_integer(text, option.min, option.max);
    if (!number) {
      throw CLI::ValidationError(
          fmt::format("{} takes a whole number from {} to {}, not {}", option.name, option.min, option.max, text));
    }
    *std::get<std::optional<std::int64_t>*>(option.target) = number;
  });
}

void add_command(CLI::App& parent, const Command& command, const Command*& chosen) {
  CLI::App& app = *parent.add_subcommand(command.name, command.summary);
  for (const Option& option : command.options) {
    if (auto* const* flag = std::get_if<bool*>(&option.target)) {
      app.add_flag(option.name, **flag, option.help);
    } else {
      add_value(app, option)->description(option.help)->type_name(option.value_name)->required(option.required);
    }
  }
  std::string examples;
  for (const std::string& example : command.examples) examples += "\n  " + example;
  app.footer(examples.empty() ? "" : "Examples:" + examples);
  for (const Command& subcommand : command.subcommands) add_command(app, subcommand, chosen);
  if (command.subcommands.empty()) {
    app.callback([&command, &chosen] { chosen = &command; });
  } else {
    app.require_subcommand(1);
  }
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  CLI::App app("Learn how Kafka works by building a broker, judged by recordings of real Kafka.", "brokerlab");
  app.set_version_flag("--version", "brokerlab " BROKERLAB_VERSION);
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  const Command* chosen = nullptr;
  for (const Command& command : commands) add_command(app, command, chosen);
  app.footer("Start with:\n  brokerlab init python my-broker && cd my-broker && brokerlab test");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_passed : exit_rig_fault;
  }
  if (chosen == nullptr) {
    fmt::print(stderr, "{}", app.help());
    return exit_rig_fault;
  }
  return chosen->run();
}

}  // namespace tester
