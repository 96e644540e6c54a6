// brokerlab send: sends one request, and shows the reply field by field.
#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "tester/cli/command.hpp"
#include "tester/files.hpp"
#include "tester/playground/apis.hpp"
#include "tester/playground/exchange.hpp"
#include "tester/terminal.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct SendArguments {
  std::string api, bootstrap_server = "localhost:9092";
  std::optional<std::string> body;
  std::optional<std::int64_t> version, reply_timeout;
  bool json = false;
};

int run_send(SendArguments arguments) {
  const KnownApi api = api_meant_by(arguments.api, api_names());
  const std::vector<BrokerAddress> addresses = parse_bootstrap_list(arguments.bootstrap_server);
  if (arguments.body == "-") arguments.body = read_file(Descriptor(::dup(STDIN_FILENO)), "the standard input");
  const TypedRequest request = typed_request(api, arguments.body, arguments.version);
  Listing listing(arguments.json ? json_printer(std::cout) : tree_printer(std::cout, wants_colour(stdout)), std::cerr);
  try {
    exchange_once(addresses, request, std::chrono::seconds(arguments.reply_timeout.value_or(5)), listing);
  } catch (const BrokerFault& fault) {
    std::cerr << "brokerlab: " << printable(fault.what()) << '\n';
    return exit_failed;
  }
  // Whoever closed a pipe, as `head` does, has had enough.
  if (!std::cout.flush() && errno != EPIPE) throw RigError("cannot write the output");
  return exit_passed;
}

}  // namespace

Command send_command() {
  auto arguments = std::make_shared<SendArguments>();
  return {.name = "send",
          .summary = "Send one request to a broker, and show its reply field by field",
          .examples = {"brokerlab send ApiVersions",
                       R"(brokerlab send DescribeTopicPartitions '{"Topics": [{"Name": "orders"}]}')",
                       R"(brokerlab send Produce '{"Topic": "orders", "Records": [{"Key": "k", "Value": "v"}]}')",
                       "brokerlab inspect traffic.pcap --json | head -1 | brokerlab send ApiVersions -"},
          .options = {{"API", "API", "Its name or its key", &arguments->api, true},
                      {"JSON", "JSON", "The body, or a line of `inspect --json`; - for the standard input",
                       &arguments->body},
                      {"--api-version", "N", "This version (the course's, or the newest that has the given fields)",
                       &arguments->version, false, INT16_MIN, INT16_MAX},
                      {"--bootstrap-server", "HOST:PORT", "The broker (localhost:9092)", &arguments->bootstrap_server},
                      {"--reply-timeout", "N", "Seconds that the reply may take beyond the request's own wait (5)",
                       &arguments->reply_timeout, false, 1, 3600},
                      {"--json", "", "Print the reply as `inspect --json` does", &arguments->json}},
          .run = [arguments] { return run_send(*arguments); }};
}

}  // namespace tester
