// Edits of a frame's bytes, for mistakes of encoding that no value of a field can express.
#include <algorithm>

#include "protocol/header.hpp"
#include "tester/course/paths.hpp"
#include "tests/faulty/proxy/edits.hpp"

namespace faulty {
namespace {

using protocol::Span;
using protocol::SpanRole;

struct Splice {
  std::size_t begin;
  std::size_t end;
  Bytes with;
};

// A place is "Topics.Name", "Topics[0].Name:length" or "Header:tags".
std::vector<Span> spans_at(const std::vector<Span>& spans, const Json& place) {
  const auto wanted = place.get<std::string>();
  std::vector<Span> found;
  for (const Span& span : spans) {
    if (span.role == SpanRole::tag_header || span.role == SpanRole::unknown_tag) continue;
    const char* part = span.role == SpanRole::value ? "" : span.role == SpanRole::length ? ":length" : ":tags";
    const std::string name = span.path + part;
    if (name == wanted || tester::without_indexes(name) == wanted) found.push_back(span);
  }
  return found;
}

std::vector<Splice> splices_of(const Json& edit, const std::vector<Span>& spans, const Bytes& frame) {
  const auto bytes_of = [&](const Span& span) { return Bytes(frame.data() + span.begin, frame.data() + span.end); };
  const auto places = [&](const char* key) {
    return edit.contains(key) ? spans_at(spans, edit[key]) : std::vector<Span>();
  };
  std::vector<Splice> splices;
  for (const Span& span : places("cut_out")) splices.push_back({span.begin, span.end, {}});
  for (const Span& span : places("overwrite")) splices.push_back({span.begin, span.end, hex_bytes(edit.at("with"))});
  for (const Span& span : places("insert_after")) splices.push_back({span.end, span.end, hex_bytes(edit.at("with"))});
  for (const Span& span : places("mirror")) {
    splices.push_back({span.begin, span.end, bytes_of(span)});
    std::ranges::reverse(splices.back().with);
  }
  for (const Span& span : places("bump")) {
    splices.push_back({span.begin, span.end, bytes_of(span)});
    splices.back().with.back() += edit.at("by").get<int>();
  }
  if (edit.contains("exchange")) {
    const std::vector<Span> left = spans_at(spans, edit["exchange"].at(0));
    const std::vector<Span> right = spans_at(spans, edit["exchange"].at(1));
    for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
      splices.push_back({left[i].begin, left[i].end, bytes_of(right[i])});
      splices.push_back({right[i].begin, right[i].end, bytes_of(left[i])});
    }
  }
  if (edit.contains("append")) splices.push_back({frame.size(), frame.size(), hex_bytes(edit["append"])});
  return splices;
}

}  // namespace

void edit_bytes(const std::vector<const Json*>& edits, Message& message) {
  if (edits.empty()) return;
  const std::vector<Span> spans = message.dissect().spans;
  std::vector<Splice> splices;
  for (const Json* edit : edits)
    for (Splice& splice : splices_of(*edit, spans, message.frame)) splices.push_back(std::move(splice));
  if (splices.empty()) return;

  // From the back, so that each leaves the positions of the rest as they were.
  std::ranges::stable_sort(splices, std::greater(), &Splice::begin);
  Bytes& frame = message.frame;
  for (const Splice& splice : splices) {
    const auto at = frame.erase(frame.begin() + static_cast<std::ptrdiff_t>(splice.begin),
                                frame.begin() + static_cast<std::ptrdiff_t>(splice.end));
    frame.insert(at, splice.with.begin(), splice.with.end());
  }
  const bool size_is_edited = splices.back().begin < protocol::frame_size_bytes;
  if (!size_is_edited) correct_size(frame);
}

}  // namespace faulty
