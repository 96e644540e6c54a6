#include "tester/judge/judge.hpp"

#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/inspect/frames.hpp"
#include "tester/judge/compare.hpp"
#include "tester/judge/describe.hpp"
#include "tester/judge/disk.hpp"
#include "tester/judge/invariant.hpp"
#include "tester/judge/kafka_reply.hpp"
#include "tester/judge/normal_form.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Mismatch wrong_at(const std::string& path, const std::string& message) { return {message, path, path}; }

std::int32_t announced_size(const Event& event) {
  return protocol::load_big_endian<std::int32_t>(event.received.data());
}

// What the broker did, where it was not what Kafka did.
Mismatch wrong_outcome(const std::string& kafkas, const Step& step, const Event& event) {
  const std::size_t size = event.received.size();
  if (event.outcome == Outcome::bad_size) {
    return wrong_at("Size",
                    fmt::format("the reply starts with {}, which is a size of {} bytes; a size is from 0 to {}",
                                protocol::to_hex(ByteView(event.received).first(protocol::frame_size_bytes), " "),
                                announced_size(event), max_reply_bytes));
  }
  const std::string instead = kafkas == "closed"   ? "Kafka closes the connection"
                              : kafkas == "silent" ? "Kafka sends nothing"
                                                   : "Kafka replies";
  if (event.outcome == Outcome::reply && kafkas == "silent" && step.reply().listen)
    return {"the broker has replied already; Kafka still keeps this request waiting"};
  if (event.outcome == Outcome::reply) return {fmt::format("the broker replied; {}", instead)};
  const double seconds = std::chrono::duration<double>(event.ended_at - event.request->sent_at).count();
  const std::string ending = event.outcome == Outcome::closed
                                 ? "the broker closed the connection"
                                 : fmt::format("nothing {}came within {:.1f} s", size > 0 ? "more " : "", seconds);
  if (size == 0 && kafkas == "closed")
    return {fmt::format("the connection was still open after {:.1f} s; {}", seconds, instead)};
  if (size == 0) return {fmt::format("{}; {}", ending, instead)};
  if (step.reply().read_bytes || size < protocol::frame_size_bytes) {
    return {fmt::format("{} of a reply came, and then {}; {} are needed", counted(size, "byte"), ending,
                        step.reply().read_bytes.value_or(response_start_bytes))};
  }
  return wrong_at("Size", fmt::format("the reply's size says that {} bytes follow, but {} did, and then {}",
                                      announced_size(event), size - protocol::frame_size_bytes, ending));
}

Mismatch wrong_timing(const std::string& kafkas, const Event& event) {
  const Millis taken = event.ended_at - event.request->sent_at;
  const Json max_wait = event.request->body.value("MaxWaitMs", Json());
  std::string message =
      fmt::format("the reply is right, but it came after {} ms; Kafka's comes {}", taken.count(), kafkas);
  if (max_wait.is_number()) {
    constexpr int much_later_ms = 200;
    const auto beyond = taken.count() - max_wait.get<int>();
    const std::string when = beyond < 0               ? "before"
                             : beyond < much_later_ms ? "only when"
                                                      : fmt::format("{} ms after", beyond);
    message += fmt::format(". Yours came {} MaxWaitMs ({}) had run out", when, to_text(max_wait));
  }
  return {message};
}

std::optional<Mismatch> check_correlation_id(const Event& event) {
  const auto echoed = correlation_id_of_response(event.received);
  if (event.request->schema == nullptr || !echoed || echoed == event.request->correlation_id) return std::nullopt;
  return wrong_at("Header.CorrelationId", fmt::format("the reply's correlation id is {}; the request's was {}", *echoed,
                                                      event.request->correlation_id));
}

// For a step that reads only the start of a reply, and leaves its size unjudged.
std::optional<Mismatch> check_raw_bytes(const Event& event, ByteView expected) {
  for (std::size_t at = protocol::frame_size_bytes; at < std::max(expected.size(), event.received.size()); ++at) {
    if (at < expected.size() && at < event.received.size() && expected[at] == event.received[at]) continue;
    for (const protocol::Span& span : event.reply.spans) {
      if (at < span.begin || at >= span.end || span.end > expected.size()) continue;
      const auto hex_of = [&](ByteView bytes) {
        return protocol::to_hex(bytes.subspan(span.begin, span.end - span.begin), " ");
      };
      return wrong_at(span.path,
                      fmt::format("{} is {}; Kafka sends {}", span.path, hex_of(event.received), hex_of(expected)));
    }
    return Mismatch{.message = fmt::format("the reply differs from Kafka's at byte {}", at), .position = at};
  }
  return std::nullopt;
}

}  // namespace

Judge::Judge(const StageCases& stage, const Case& judged, Json fixture) : stage_(stage) {
  for (Json& entry : fixture["steps"]) {
    const std::size_t step = entry.value("step", 0);
    expected_[step] = std::move(entry);
  }
  const auto is_stale = [&](const Step& step) { return step.is_judged() != expected_.contains(step.number); };
  if (std::ranges::any_of(judged.steps, is_stale)) {
    throw RigError(fmt::format("{} is not a recording of today's case: record the stage again",
                               stage.stage->fixture_path(judged.name)));
  }
}

std::optional<Mismatch> Judge::check(const Step& step, Transcript& transcript, Symbols& symbols) const {
  const Json& expected = expected_.at(step.number);
  Event& event = transcript.back();
  if (step.is<DiskStep>()) return compare_files(expected["files"], event, symbols);
  Symbols after = symbols;
  auto mismatch = check_outcome(expected, step, transcript, after);
  if (!mismatch) symbols = std::move(after);
  event.kafka_reply = rebuild_kafka_reply(expected, event, symbols);
  return mismatch;
}

std::optional<Mismatch> Judge::check_outcome(const Json& expected, const Step& step, const Transcript& transcript,
                                             Symbols& symbols) const {
  const Event& event = transcript.back();
  const bool is_reply = event.outcome == Outcome::reply;
  if (expected["outcome"] != name_of(*event.outcome) || (!is_reply && !event.received.empty())) {
    return wrong_outcome(expected["outcome"], step, event);
  }
  if (is_reply) {
    if (auto mismatch = check_correlation_id(event)) return mismatch;
    if (auto mismatch = check_body(expected, step, transcript, symbols)) return mismatch;
  }
  if (step.reply().timed && expected["timing"] != timing_of(step, event)) {
    return wrong_timing(plain_text(expected["timing"]), event);
  }
  return std::nullopt;
}

std::optional<Mismatch> Judge::check_body(const Json& expected, const Step& step, const Transcript& transcript,
                                          Symbols& symbols) const {
  const Event& event = transcript.back();
  const Request& request = *event.request;
  if (expected.contains("bytes")) return check_raw_bytes(event, rebuild_kafka_reply(expected, event, symbols));
  if (const auto& error = event.reply.error)
    return wrong_at(error->path, "the reply does not decode: " + error->describe());
  const RuleBook rules = stage_.rules_for(symbols.owner(), step, request.api());
  const Json actual = normalised(rules, request.body, event.reply.body);
  if (auto mismatch =
          compare_body(*protocol::response_schema(request.api()), expected["body"], actual, rules, symbols)) {
    for (const Rule* rule : rules.rules()) {
      if (!rule->normal_form.empty() && actual != event.reply.body)
        mismatch->message += ". Both were put in normal form: " + rule->reason;
    }
    return mismatch;
  }
  if (!event.surplus.empty()) {
    return Mismatch{
        fmt::format("{} came after the reply, which its size does not count", counted(event.surplus.size(), "byte"))};
  }
  for (const Rule* rule : rules.rules()) {
    if (rule->invariant.empty()) continue;
    if (Violation violation = check_invariant(rule->invariant, transcript, symbols)) return Mismatch{*violation};
  }
  return std::nullopt;
}

Json load_fixture(const CourseFiles& files, const Stage& stage, const Case& judged) {
  if (!judged.fixture.is_null()) return judged.fixture;
  const std::string path = stage.fixture_path(judged.name);
  if (!files.exists(path)) {
    throw RigError(fmt::format("{} › {} is not recorded yet. Run: brokerlab record --course {} --stage {}", stage.slug,
                               judged.name, shell_quote(files.checkout().string()), stage.slug));
  }
  Json fixture = parse_json(files.read(path));
  if (!fixture.is_object() || !fixture["steps"].is_array()) throw RigError(fmt::format("{} is not a fixture", path));
  return fixture;
}

}  // namespace tester
