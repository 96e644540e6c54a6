// brokerlab inspect: the protocol inspector.
#include "tester/inspect/inspect.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "tester/cli/command.hpp"
#include "tester/errors.hpp"
#include "tester/terminal.hpp"

namespace tester {
namespace {

struct InspectArguments {
  InspectOptions options{.file = "-"};
  std::optional<std::int64_t> port;
  bool json = false;
};

int run_inspect(InspectArguments& arguments) {
  // When a pager or `head` has had enough, there is nothing more to do.
  std::signal(SIGPIPE, SIG_DFL);
  std::ios::sync_with_stdio(false);
  if (arguments.port) arguments.options.port = static_cast<Port>(*arguments.port);
  if (arguments.options.file == "-" && isatty(STDIN_FILENO) != 0)
    std::cerr << "Paste hex, then press Enter and Ctrl-D.\n";
  if (isatty(STDOUT_FILENO) != 0) std::cout << std::unitbuf;
  Listing listing(arguments.json ? json_printer(std::cout) : tree_printer(std::cout, wants_colour(stdout)), std::cerr);
  inspect(arguments.options, listing);
  if (!std::cout.flush()) throw RigError("cannot write the output");
  return exit_passed;
}

}  // namespace

Command inspect_command() {
  const auto arguments = std::make_shared<InspectArguments>();
  InspectOptions& options = arguments->options;
  return {
      .name = "inspect",
      .summary = "Show a capture, a log segment, an index or pasted hex, field by field",
      .examples = {"brokerlab inspect traffic.pcap",
                   "brokerlab inspect /tmp/kraft-combined-logs/__cluster_metadata-0/00000000000000000000.log",
                   "xxd reply.bin | brokerlab inspect --reply-to Fetch:16",
                   "brokerlab inspect traffic.pcap --json | jq 'select(.api == \"Produce\") | .body'"},
      .options = {{"FILE", "FILE", "A file, or hex itself; the standard input if it is - or left out", &options.file},
                  {"--port", "N", "Of a capture, only this broker's port (found by itself otherwise)", &arguments->port,
                   false, 1, 65535},
                  {"--reply-to", "API:VERSION", "The bytes are a response to this request", &options.reply_to},
                  {"--as", "KIND", "Read it as a log, index, timeindex or txnindex, whatever its name", &options.kind},
                  {"--json", "", "Print a line of JSON for each message, batch or entry", &arguments->json}},
      .run = [arguments] { return run_inspect(*arguments); }};
}

}  // namespace tester
