#include "tests/faulty/run_tester.hpp"

#include <fmt/format.h>

#include <fstream>

#include "tester/course/paths.hpp"
#include "tester/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/shell.hpp"

namespace faulty {

Fault write_fault(const tester::fs::path& file, Json keys) {
  keys.update({{"name", "written"}, {"passes", Json::array()}});
  tester::write_file(file, Json::array({keys}).dump());
  return find_fault(file, "written");
}

Verdict run_tester(const Fault& fault, const std::string& stage, const std::string& cases, tester::Seed seed) {
  using tester::shell_quote;
  const support::ScratchDirectory scratch;
  const std::string command =
      fmt::format("env {}={} {} {} {}", edit_trace_variable, shell_quote((scratch / "trace").string()),
                  shell_quote(support::program("faulty-broker").string()), shell_quote(fault.file.string()),
                  shell_quote(fault.name));
  const support::Finished run = support::run(
      {support::program("brokerlab"), "test", scratch.path(), "--course", support::checkout(), "--stage", stage,
       "--case", cases, "--command", command, "--seed", std::to_string(seed), "--port",
       std::to_string(support::free_port()), "--log-dir", scratch / "logs", "--json", scratch / "report.json"});
  if (run.output.find(proxy_error_marker) != std::string::npos) throw tester::RigError(run.output);

  Verdict verdict{run.exit_code, run.output};
  const Json report = Json::parse(std::ifstream(scratch / "report.json"), nullptr, false);
  for (const Json* diagnosis : tester::select(report, "stages.cases.diagnosis"))
    verdict.diagnoses += tester::plain_text(*diagnosis) + "\n";
  std::ifstream trace(scratch / "trace");
  for (std::size_t number = 0; trace >> number;) verdict.effective_edits.insert(number);
  return verdict;
}

}  // namespace faulty
