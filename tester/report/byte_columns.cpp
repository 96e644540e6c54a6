#include "tester/report/byte_columns.hpp"

#include <fmt/format.h>

#include <set>

#include "tester/inspect/labels.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t heading_width = 7;
constexpr std::size_t column_bytes = 8;

// One side's bytes, cut into fields.
struct Side {
  ByteView bytes;
  std::vector<Label> labels;
  std::size_t focus = 0;    // index of the label at which it goes wrong; may be one past the last
  bool has_context = true;  // or else only the field in focus is shown

  ByteView field(std::size_t index) const {
    return index < labels.size() ? bytes.subspan(labels[index].begin, labels[index].end - labels[index].begin)
                                 : ByteView();
  }

  void focus_on_byte(std::size_t position) {
    focus = std::ranges::count_if(labels, [&](const Label& label) { return label.end <= position; });
  }
};

struct Column {
  std::string title, kafkas, yours;
  bool is_wrong;

  std::size_t width() const { return std::max({title.size(), kafkas.size(), yours.size()}) + 2; }
};

std::string column_hex(ByteView field, std::size_t from) {
  const ByteView shown = field.subspan(std::min(from, field.size()));
  return (from > 0 ? ".. " : "") + protocol::to_hex(shown.first(std::min(shown.size(), column_bytes)), " ") +
         (shown.size() > column_bytes ? " .." : "");
}

std::string title_of(const Label& label) {
  const std::string name = split(label.name(), '.').back();
  return name == "TaggedFields" ? "tags" : name;
}

// The fields that stand `distance` after each side's focus. Empty before the start and after the end, and where the
// sides have different fields, as they do after arrays of different lengths.
std::optional<Column> column_at(const Side& kafkas, const Side& yours, std::ptrdiff_t distance) {
  const std::size_t in_kafkas = kafkas.focus + distance;
  const std::size_t in_yours = yours.focus + distance;
  const bool kafkas_has_it = in_kafkas < kafkas.labels.size();
  const bool yours_has_it = in_yours < yours.labels.size();
  if (!kafkas_has_it && !yours_has_it) return std::nullopt;
  const std::string title = title_of(kafkas_has_it ? kafkas.labels[in_kafkas] : yours.labels[in_yours]);
  const ByteView left = kafkas.field(in_kafkas);
  const ByteView right = yours.field(in_yours);
  const bool differs_in_kind = yours_has_it && title != title_of(yours.labels[in_yours]);
  if (distance != 0 && (differs_in_kind || (left.empty() && right.empty()))) return std::nullopt;
  if (distance != 0 && !yours.has_context) return std::nullopt;
  // A long field is shown from where it starts to differ.
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  const std::size_t from =
      distance == 0 && same >= column_bytes && same < std::max(left.size(), right.size()) ? same - 2 : 0;
  return Column{title, column_hex(left, from), column_hex(right, from), distance == 0};
}

std::vector<std::string> lay_out(const Side& kafkas, const Side& yours, std::size_t room,
                                 const std::string& heading = "Kafka") {
  // What is wrong may be a value's meaning, or the order of a list. Equal bytes that are marked would only puzzle.
  if (std::ranges::equal(kafkas.field(kafkas.focus), yours.field(yours.focus))) return {};
  std::vector<Column> columns;
  std::size_t width = heading_width;
  std::set<bool> ended;  // holds true once no more columns go before the focus, and false once none go after it
  for (const std::ptrdiff_t distance : {0, -1, 1, -2, -3, 2, -4, 3, -5, 4}) {
    const auto column = ended.contains(distance < 0) ? std::nullopt : column_at(kafkas, yours, distance);
    if (!column || (width + column->width() > room && !columns.empty())) {
      ended.insert(distance < 0);
      continue;
    }
    width += column->width();
    columns.insert(distance < 0 ? columns.begin() : columns.end(), *column);
  }
  if (columns.empty()) return {};
  std::vector<std::string> lines{"       ", fmt::format("{:<{}}", heading, heading_width), "yours  ", "       "};
  for (const Column& column : columns) {
    const std::string marks(column.is_wrong ? std::max(column.kafkas.size(), column.yours.size()) : 0, '^');
    const std::array cells{column.title, column.kafkas, column.yours, marks};
    for (std::size_t row = 0; row < lines.size(); ++row)
      lines[row] += fmt::format("{:<{}}", cells.at(row), column.width());
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

const protocol::Span* span_of(const protocol::Dissection& reply, const std::string& path, protocol::SpanRole role) {
  const auto found = std::ranges::find_if(reply.spans, [&](const protocol::Span& span) {
    return span.path == path && span.role == role && span.begin < span.end;
  });
  return found == reply.spans.end() ? nullptr : &*found;
}

// Or else in its length: where a side has no content, or has the other's batches and more.
bool differs_in_content(const protocol::Dissection& kafkas, const protocol::Dissection& yours,
                        const Mismatch& mismatch) {
  const protocol::Span* content = span_of(kafkas, mismatch.kafka_path, protocol::SpanRole::value);
  if (content == nullptr) return false;
  if (span_of(kafkas, mismatch.kafka_path, protocol::SpanRole::length) == nullptr) return true;
  if (content->field->type == protocol::FieldType::records && !mismatch.position) return false;
  return span_of(yours, mismatch.path, protocol::SpanRole::value) != nullptr;
}

// The wrong byte of the field's content, or the start of its length.
std::optional<std::size_t> position_in(const protocol::Dissection& reply, const std::string& path, bool in_content,
                                       const Mismatch& mismatch) {
  const auto* span = span_of(reply, path, in_content ? protocol::SpanRole::value : protocol::SpanRole::length);
  if (span == nullptr) return std::nullopt;
  return span->begin + (in_content ? mismatch.position.value_or(0) : 0);
}

// Bytes that do not decode have no fields of their own, so from the focus on they are cut where the model's are.
// The field in focus is `growth` bytes wider than the model's.
void cut_like(const Side& model, Side& yours, std::ptrdiff_t growth = 0) {
  yours.labels.resize(yours.focus);
  std::size_t begin = yours.labels.empty() ? 0 : yours.labels.back().end;
  for (std::size_t index = model.focus; begin < yours.bytes.size(); ++index) {
    const bool is_known = index < model.labels.size();
    Label label = is_known ? model.labels[index] : Label{.path = "extra"};
    const std::ptrdiff_t width = std::max<std::ptrdiff_t>(std::ssize(model.field(index)) + std::exchange(growth, 0), 0);
    label.end = is_known ? std::min(begin + width, yours.bytes.size()) : yours.bytes.size();
    label.begin = std::exchange(begin, label.end);
    yours.labels.push_back(std::move(label));
  }
}

// By how much the broker's field is wider than the right one: by what makes the bytes after it agree the furthest.
// The whole difference in length will not do, since the mistake may have been made many times.
std::ptrdiff_t growth_at_focus(const Side& right, ByteView yours) {
  constexpr std::ptrdiff_t widest_step = 32;
  const std::ptrdiff_t total = std::ssize(yours) - std::ssize(right.bytes);
  if (total == 0 || right.focus == right.labels.size()) return 0;
  const auto end = static_cast<std::ptrdiff_t>(right.labels[right.focus].end);
  std::ptrdiff_t best = total;
  std::ptrdiff_t furthest = -1;
  for (std::ptrdiff_t step = std::min(std::abs(total), widest_step); step > 0; --step) {
    const std::ptrdiff_t growth = total < 0 ? -step : step;
    if (-growth > std::ssize(right.field(right.focus)) || end + growth > std::ssize(yours)) continue;
    const ByteView rest = right.bytes.subspan(end);
    const std::ptrdiff_t agreed = std::ranges::mismatch(rest, yours.subspan(end + growth)).in1 - rest.begin();
    if (agreed > furthest) best = growth;
    furthest = std::max(furthest, agreed);
  }
  return best;
}

// Beside its own repair, a reply differs by nothing but the mistake.
std::vector<std::string> repair_columns(const Event& event, const Repair& repair, std::size_t room) {
  Bytes sent = event.received;
  protocol::append(sent, event.surplus);
  Side right{repair.frame, label_response(event.request->api(), event.request->version, repair.frame)};
  right.focus_on_byte(repair.position);
  const std::ptrdiff_t growth = growth_at_focus(right, sent);
  if (repair.is_removal && right.focus < right.labels.size()) {
    right.labels.insert(right.labels.begin() + static_cast<std::ptrdiff_t>(right.focus),
                        {.path = "extra", .begin = repair.position, .end = repair.position});
  }
  Side yours{sent, right.labels, right.focus};
  cut_like(right, yours, growth);
  return lay_out(right, yours, room, repair.frame == event.kafka_reply ? "Kafka" : "right");
}

std::vector<std::string> reply_columns(const Event& event, const Mismatch& mismatch, std::size_t room) {
  const Request& request = *event.request;
  const protocol::ApiKey api = request.api();
  Side kafkas{event.kafka_reply, label_response(api, request.version, event.kafka_reply)};
  Side yours{event.received, label_response(api, request.version, event.received)};
  const protocol::Dissection kafka_reply = dissect_kafka_reply(event);
  const bool is_malformed = event.reply.error && event.reply.error->path == mismatch.path;
  const bool in_content = differs_in_content(kafka_reply, event.reply, mismatch);
  const auto in_yours =
      is_malformed ? event.reply.error->position : position_in(event.reply, mismatch.path, in_content, mismatch);
  const auto in_kafkas = position_in(kafka_reply, mismatch.kafka_path, in_content, mismatch);
  if (!in_yours) return {};
  // Which entries a list has is plain from the two replies in words. Its length plus one would only have to be decoded.
  const protocol::Span* length = span_of(event.reply, mismatch.path, protocol::SpanRole::length);
  if (!event.reply.error && !event.kafka_gist.empty() && length != nullptr && !length->field->members.empty())
    return {};
  kafkas.focus_on_byte(in_kafkas.value_or(mismatch.path.empty() ? event.kafka_reply.size() : *in_yours));
  yours.focus_on_byte(*in_yours);
  if (!in_kafkas && is_malformed && !mismatch.path.empty()) {
    // Decoding had gone astray before it stopped, into a field that Kafka's reply lacks.
    yours.labels = kafkas.labels;
    yours.focus = kafkas.focus;
  }
  // Kafka's row has the broker's own values in the fields that are not judged. In a reply that decodes, those beside
  // the wrong one tell nothing, and would pass for Kafka's. A batch's bytes are all Kafka's own.
  yours.has_context = event.reply.error || mismatch.position;
  if (event.reply.error) cut_like(kafkas, yours);
  return lay_out(kafkas, yours, room);
}

std::vector<std::string> file_columns(const Event& event, const Mismatch& mismatch, std::size_t room) {
  if (!mismatch.position || !event.kafka_files.contains(mismatch.file)) return {};
  const auto side_of = [&](const PartitionFiles& files) {
    Side side{files.at(mismatch.file)};
    if (mismatch.file.ends_with(".log"))
      side.labels = label_log(side.bytes, log_kind_of(event.directory + "/" + mismatch.file));
    for (std::size_t at = 0; !mismatch.file.ends_with(".log") && at < side.bytes.size(); at += 4) {
      side.labels.push_back(
          {.path = fmt::format("byte {}", at), .begin = at, .end = std::min(at + 4, side.bytes.size())});
    }
    side.focus_on_byte(*mismatch.position);
    return side;
  };
  return lay_out(side_of(event.kafka_files), side_of(event.files), room);
}

}  // namespace

std::vector<std::string> byte_columns(const Event& event, const Mismatch& mismatch, std::size_t room) {
  if (event.action == Action::disk) return file_columns(event, mismatch, room);
  if (mismatch.repair) return repair_columns(event, *mismatch.repair, room);
  const bool is_a_choice = !mismatch.path.empty() && mismatch.kafka_path.empty();
  if (event.received.empty() || event.kafka_reply.empty() || is_a_choice) return {};
  return reply_columns(event, mismatch, room);
}

}  // namespace tester
