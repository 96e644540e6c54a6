#include "tester/run/result_codec.hpp"

#include <cstring>

#include "protocol/writer.hpp"

namespace tester {
namespace {

// One walk over a result serves both directions: with a reader it fills the values in, and without it writes them.
class ResultWalk {
 public:
  ResultWalk() = default;
  explicit ResultWalk(ByteView packed) : in_(packed) {}

  std::string packed() const { return std::string(protocol::as_text(out_.bytes)); }

  void walk(StageResult& stage) { each(stage.slug, stage.name, stage.status, stage.seconds, stage.cases); }

 private:
  void walk(CaseResult& one) {
    each(one.name, one.shows, one.given, one.status, one.message, one.transcript, one.mismatch, one.diagnosis,
         one.broker_output, one.again, one.by_hand, one.void_attempts, one.is_undecided);
  }
  void walk(Mismatch& mismatch) {
    each(mismatch.message, mismatch.path, mismatch.kafka_path, mismatch.file, mismatch.position, mismatch.repair);
  }
  void walk(Repair& repair) { each(repair.frame, repair.position, repair.is_removal); }

  void walk(Event& event) {
    each(event.action, event.step, event.connection, event.source, event.text, event.gist, event.kafka_gist,
         event.superseded, event.is_held, event.ended_at, event.absent_by_then, event.request, event.outcome,
         event.received, event.surplus, event.following, event.kafka_reply, event.directory, event.files,
         event.kafka_files);
    if (in_ && !event.received.empty()) dissect_reply(event);
  }

  // The schema's address holds in the parent too, since the worker is a fork of it.
  void walk(Request& request) {
    each(request.frame, request.schema, request.version, request.correlation_id, request.sent_at);
    if (in_) request.body = protocol::dissect_request(request.frame).body;
  }

  void walk(PartitionFiles& files) {
    std::vector<std::pair<std::string, Bytes>> list(files.begin(), files.end());
    walk(list);
    files = {list.begin(), list.end()};
  }
  void walk(std::pair<std::string, Bytes>& file) { each(file.first, file.second); }

  template <class Value>
  void walk(std::optional<Value>& value) {
    bool is_set = value.has_value();
    walk(is_set);
    if (is_set) walk(value ? *value : value.emplace());
  }

  template <class Value>
  void walk(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      walk_memory(std::span(&value, 1));
    } else {
      std::size_t size = value.size();
      walk(size);
      value.resize(size);
      if constexpr (sizeof(typename Value::value_type) == 1) {
        walk_memory(std::span(value));
      } else {
        for (auto& entry : value) walk(entry);
      }
    }
  }

  template <class Span>
  void walk_memory(Span values) {
    if (values.empty()) return;
    if (in_) {
      std::memcpy(static_cast<void*>(values.data()), in_->take(values.size_bytes()).data(), values.size_bytes());
    } else {
      out_.raw({reinterpret_cast<const std::uint8_t*>(values.data()), values.size_bytes()});
    }
  }

  template <class... Values>
  void each(Values&... values) {
    (walk(values), ...);
  }

  std::optional<protocol::Reader> in_;
  protocol::Writer out_;
};

}  // namespace

std::string pack_result(StageResult result) {
  ResultWalk writing;
  writing.walk(result);
  return writing.packed();
}

StageResult unpack_result(std::string_view packed) {
  StageResult result;
  ResultWalk(protocol::as_bytes(packed)).walk(result);
  return result;
}

}  // namespace tester
