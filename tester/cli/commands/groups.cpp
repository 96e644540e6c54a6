// `brokerlab groups delete|list`: the client's side of the group APIs, against any Kafka broker.
#include <fmt/format.h>

#include <set>

#include "protocol/reflect/value.hpp"
#include "tester/admin/group_deletion.hpp"
#include "tester/admin/group_listing.hpp"
#include "tester/cli/command.hpp"
#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct GroupsOptions {
  std::string bootstrap;
  std::vector<std::string> properties;
  std::optional<std::int64_t> timeout_ms;
  bool json = false;
  std::vector<std::string> groups;
  std::vector<std::string> flagged_groups;
  GroupFilter filter;
};

// A group's name is anybody's text, and must not break or forge a line of ours.
std::string escaped_line(std::string_view text) {
  std::string line;
  for (const char c : printable(text)) line += c == '\n' ? "\\n" : c == '\t' ? "\\t" : std::string(1, c);
  return line;
}

Cluster cluster_of(const GroupsOptions& options) {
  ClientSettings settings;
  for (const std::string& property : options.properties) settings.set(property);
  if (options.timeout_ms) settings.api_timeout = ClientSettings::Duration(*options.timeout_ms);
  Cluster cluster(real_network(), parse_bootstrap_list(options.bootstrap), settings);
  cluster.on_rebootstrap = [told = std::set<std::string>()](const std::string& reason) mutable {
    if (told.insert(reason).second) fmt::print(stderr, "Going back to the bootstrap list: {}\n", escaped_line(reason));
  };
  return cluster;
}

std::vector<std::string> groups_to_delete(const GroupsOptions& options) {
  std::vector<std::string> groups = options.flagged_groups;
  groups.insert(groups.end(), options.groups.begin(), options.groups.end());
  if (groups.empty()) throw RigError("name at least one group to delete");
  for (const std::string& group : groups) {
    if (group.size() > INT16_MAX) throw RigError(fmt::format("a group's name may have at most {} bytes", INT16_MAX));
  }
  return groups;
}

std::string in_words(const GroupDeletion& result) {
  using enum GroupDeletion::Outcome;
  const std::string cause = " (" + escaped_line(result.retry_cause) + ")";
  if (result.outcome == gone) return "gone: a retry did not find it, so it was deleted or never existed" + cause;
  std::string why = result.message;
  if (why.empty() && result.error == protocol::ErrorCode::non_empty_group) why = "stop its members first";
  std::string words = result.outcome == deleted ? "deleted" : error_with_code(result.error);
  if (result.outcome != deleted && !why.empty()) words += ": " + escaped_line(why);
  if (result.retry_cause.empty()) return words;
  return words + (result.outcome == unknown ? "; it may have been deleted all the same" : ", on a retry") + cause;
}

int run_groups_delete(const GroupsOptions& options) {
  constexpr std::array outcome_names{"deleted", "gone", "refused", "unknown"};
  const std::vector<std::string> groups = groups_to_delete(options);
  Cluster cluster = cluster_of(options);
  protocol::Json json = protocol::Json::array();
  bool all_deleted = true;
  for (const GroupDeletion& result : delete_groups(cluster, groups)) {
    all_deleted = all_deleted && result.error == protocol::ErrorCode::none;
    json.push_back({{"group", result.group},
                    {"outcome", outcome_names.at(static_cast<std::size_t>(result.outcome))},
                    {"error_code", static_cast<int>(result.error)},
                    {"error", protocol::name_of(result.error)},
                    {"message", result.message},
                    {"retry_cause", result.retry_cause}});
    if (!options.json) fmt::print("{}: {}\n", escaped_line(result.group), in_words(result));
  }
  if (options.json) fmt::print("{}\n", protocol::to_text(json));
  return all_deleted ? exit_passed : exit_failed;
}

void print_group_table(const std::vector<GroupListing::Group>& groups) {
  if (groups.empty()) return;
  std::size_t width = std::string_view("GROUP").size();
  for (const auto& group : groups) width = std::max(width, escaped_line(group.id).size());
  width = std::min<std::size_t>(width, 60);  // one very long name must not push every line off the screen
  const auto cell = [](const std::string& text) { return text.empty() ? "-" : escaped_line(text); };
  fmt::print("{:<{}}  {:<8}  {}\n", "GROUP", width, "TYPE", "STATE");
  for (const auto& group : groups) {
    fmt::print("{:<{}}  {:<8}  {}\n", escaped_line(group.id), width, cell(group.type), cell(group.state));
  }
}

int run_groups_list(const GroupsOptions& options) {
  Cluster cluster = cluster_of(options);
  const GroupListing listing = list_groups(cluster, options.filter);
  if (options.json) {
    protocol::Json json = protocol::Json::array();
    for (const auto& group : listing.groups) {
      json.push_back(
          {{"group", group.id}, {"type", group.type}, {"state", group.state}, {"protocol_type", group.protocol_type}});
    }
    fmt::print("{}\n", protocol::to_text(json));
  } else {
    print_group_table(listing.groups);
  }
  for (const std::string& problem : listing.problems) {
    fmt::print(stderr, "The list is incomplete: {}\n", escaped_line(problem));
  }
  return listing.problems.empty() ? exit_passed : exit_failed;
}

std::vector<Option> with_client_options(GroupsOptions& options, std::vector<Option> own) {
  own.push_back(
      {"--bootstrap-server", "A,B", "Where to ask for the cluster's brokers, as HOST:PORT", &options.bootstrap, true});
  own.push_back({"--timeout", "MS", "Give up after this long (60000)", &options.timeout_ms, false, 1,
                 ClientSettings::longest.count()});
  own.push_back({"--command-property", "KEY=VALUE", "A client setting, such as metadata.recovery.strategy=none",
                 &options.properties});
  own.push_back({"--json", "", "Print the results as JSON", &options.json});
  return own;
}

}  // namespace

Command groups_command() {
  const auto options = std::make_shared<GroupsOptions>();
  const Command deletion{
      .name = "delete",
      .summary = "Delete consumer, share or streams groups, and their offsets",
      .examples = {"brokerlab groups delete --bootstrap-server localhost:9092 billing audit"},
      .options = with_client_options(
          *options, {{"GROUP", "NAME", "The groups to delete", &options->groups},
                     {"--group", "NAME", "The same, as Kafka's tools take it", &options->flagged_groups}}),
      .run = [options] { return run_groups_delete(*options); }};
  const Command listing{
      .name = "list",
      .summary = "List the groups of every broker",
      .examples = {"brokerlab groups list --bootstrap-server localhost:9092 --type share"},
      .options = with_client_options(
          *options,
          {{"--state", "STATE", "Only groups in this state, such as Empty or Stable", &options->filter.states},
           {"--type", "TYPE", "Only classic, consumer, share or streams groups", &options->filter.types}}),
      .run = [options] { return run_groups_list(*options); }};
  return {.name = "groups", .summary = "Delete or list a cluster's groups", .subcommands = {deletion, listing}};
}

}  // namespace tester
