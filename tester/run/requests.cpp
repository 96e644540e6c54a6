#include "tester/run/requests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/header.hpp"
#include "protocol/reflect/compose.hpp"
#include "tester/course/paths.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Bytes compose_frame(const Step& step, std::size_t attempt, Symbols& symbols) {
  Json header{{"RequestApiKey", step.request->key},
              {"RequestApiVersion", step.version},
              {"CorrelationId", symbols.correlation_id(step.number, attempt)},
              {"ClientId", "brokerlab"}};
  header.update(symbols.resolve(step.header));
  protocol::Writer frame;
  try {
    frame.bytes = protocol::compose_request(*step.request, step.version, header, symbols.resolve(step.body));
  } catch (const protocol::ComposeError& error) {
    // A value that came from the broker may be the one that does not fit.
    const std::string message =
        fmt::format("step {} of {} cannot be sent: {}", step.number, symbols.owner().name, error.what());
    if (std::ranges::any_of(step.symbols, [](const auto& symbol) { return symbol.starts_with("bound."); }))
      throw BrokerFault(message);
    throw RigError(message);
  }
  frame.bytes.resize(frame.bytes.size() - std::min(step.cut, frame.bytes.size() - protocol::frame_size_bytes));
  protocol::finish_frame(frame);
  return std::move(frame.bytes);
}

// " (FetchOffset 3, MaxBytes 200)": what decides which records a fetch gets, as far as the case sets it.
std::string fetch_terms(const Json& body) {
  constexpr std::size_t most_values = 4;
  std::vector<std::string> terms;
  for (const char* path :
       {"Topics.Partitions.FetchOffset", "Topics.Partitions.PartitionMaxBytes", "MaxBytes", "MaxRecords"}) {
    std::vector<std::string> values;
    for (const Json* value : select(body, path)) {
      if (constexpr int roomy = 100'000; value->is_number() && *value < roomy) values.push_back(to_text(*value));
    }
    if (!values.empty() && values.size() <= most_values)
      terms.push_back(fmt::format("{} {}", split(path, '.').back(), fmt::join(values, "/")));
  }
  return terms.empty() ? "" : fmt::format(" ({})", fmt::join(terms, ", "));
}

}  // namespace

Request build_request(const Step& step, std::size_t attempt, Symbols& symbols) {
  Request request{.frame = step.action == Action::raw ? *protocol::from_hex(step.raw_hex)
                                                      : compose_frame(step, attempt, symbols)};
  protocol::Dissection sent = protocol::dissect_request(request.frame);
  if (sent.header.contains("CorrelationId") && !sent.header["CorrelationId"].is_null()) {
    request.schema = protocol::request_schema(protocol::ApiKey{sent.header["RequestApiKey"].get<std::int16_t>()});
    request.version = sent.header["RequestApiVersion"];
    request.correlation_id = sent.header["CorrelationId"];
  }
  request.body = std::move(sent.body);
  return request;
}

std::string summarise_request(const Step& step, const Request& request, const Symbols& symbols) {
  constexpr std::size_t most_topics = 3;
  constexpr std::size_t longest_name = 40;
  if (step.action == Action::raw || request.schema == nullptr) return counted(request.frame.size(), "raw byte");
  std::vector<std::string> topics;
  for (const std::string& symbol : step.symbols) {
    if (!symbol.starts_with("topic.") && !symbol.starts_with("id.")) continue;
    std::string name = symbols.topic_name(symbol.substr(symbol.find('.') + 1));
    name = to_text(name.size() > longest_name ? name.substr(0, longest_name) + "…" : name);
    if (std::ranges::count(topics, name) == 0) topics.push_back(name);
  }
  std::string text = fmt::format("{} v{}", protocol::name_of(request.api()), request.version);
  if (topics.size() > most_topics) topics = {counted(topics.size(), "topic")};
  if (!topics.empty()) text += fmt::format(" for {}", fmt::join(topics, ", "));
  return text + fetch_terms(step.body);
}

}  // namespace tester
