#include "tester/report/byte_columns.hpp"

#include <fmt/core.h>

#include "tester/inspect/labels.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t columns_width = 92;
constexpr std::size_t column_bytes = 8;

// One side's bytes, cut into fields.
struct Side {
  ByteView bytes;
  std::vector<Label> labels;
  std::size_t focus = 0;  // index of the label at which it goes wrong; may be one past the last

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

// The fields that stand `distance` after each side's focus. Empty before the start and after the end.
std::optional<Column> column_at(const Side& kafkas, const Side& yours, std::ptrdiff_t distance) {
  const std::size_t in_kafkas = kafkas.focus + distance;
  const std::size_t in_yours = yours.focus + distance;
  if (in_kafkas >= kafkas.labels.size() && in_yours >= yours.labels.size()) return std::nullopt;
  const Label& label = in_kafkas < kafkas.labels.size() ? kafkas.labels[in_kafkas] : yours.labels[in_yours];
  const ByteView left = kafkas.field(in_kafkas);
  const ByteView right = yours.field(in_yours);
  // A long field is shown from where it starts to differ.
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  const std::size_t from =
      distance == 0 && same >= column_bytes && same < std::max(left.size(), right.size()) ? same - 2 : 0;
  return Column{split(label.name(), '.').back(), column_hex(left, from), column_hex(right, from), distance == 0};
}

std::vector<std::string> lay_out(const Side& kafkas, const Side& yours) {
  std::vector<Column> columns;
  std::size_t width = 0;
  for (const std::ptrdiff_t distance : {0, -1, 1, -2, -3, 2, -4, 3, -5, 4}) {
    const auto column = column_at(kafkas, yours, distance);
    if (!column) continue;
    if ((width += column->width()) > columns_width && !columns.empty()) break;
    columns.insert(distance < 0 ? columns.begin() : columns.end(), *column);
  }
  if (columns.empty()) return {};
  std::vector<std::string> lines{"       ", "Kafka  ", "yours  ", "       "};
  for (const Column& column : columns) {
    const std::string marks(column.is_wrong ? std::max(column.kafkas.size(), column.yours.size()) : 0, '^');
    const std::array cells{column.title, column.kafkas, column.yours, marks};
    for (std::size_t row = 0; row < lines.size(); ++row)
      lines[row] += fmt::format("{:<{}}", cells.at(row), column.width());
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

// Where the field starts; or, for `position`, that byte of its content.
std::optional<std::size_t> position_in(const protocol::Dissection& reply, const std::string& path,
                                       std::optional<std::size_t> position) {
  std::optional<std::size_t> found;
  for (const protocol::Span& span : reply.spans) {
    if (span.path != path || span.role == protocol::SpanRole::tag_count) continue;
    if (span.role == protocol::SpanRole::value) return span.begin + position.value_or(0);
    if (!found) found = span.begin;
  }
  return found;
}

// Bytes that do not decode have no fields of their own, so they are cut where Kafka's are.
void cut_like(const Side& kafkas, Side& yours, std::size_t position) {
  yours.focus_on_byte(position);
  yours.labels.resize(yours.focus);
  std::size_t begin = yours.labels.empty() ? 0 : yours.labels.back().end;
  for (std::size_t index = kafkas.focus; begin < yours.bytes.size(); ++index) {
    Label label = index < kafkas.labels.size() ? kafkas.labels[index] : Label{.path = "more"};
    label.end = index < kafkas.labels.size() ? std::min(begin + label.end - label.begin, yours.bytes.size())
                                             : yours.bytes.size();
    label.begin = std::exchange(begin, label.end);
    yours.labels.push_back(std::move(label));
  }
}

std::vector<std::string> reply_columns(const Event& event, const Mismatch& mismatch) {
  const Request& request = *event.request;
  const protocol::ApiKey api = request.schema == nullptr ? protocol::ApiKey{-1} : request.api();
  Side kafkas{event.kafka_reply, label_response(api, request.version, event.kafka_reply)};
  Side yours{event.received, label_response(api, request.version, event.received)};
  Event kafkas_event{.request = request, .received = event.kafka_reply};
  dissect_reply(kafkas_event);
  const bool is_malformed = event.reply.error && event.reply.error->path == mismatch.path;
  const auto in_yours =
      is_malformed ? event.reply.error->position : position_in(event.reply, mismatch.path, mismatch.position);
  const auto in_kafkas = position_in(kafkas_event.reply, mismatch.kafka_path, mismatch.position);
  if (!in_yours) return {};
  kafkas.focus_on_byte(in_kafkas.value_or(mismatch.path.empty() ? event.kafka_reply.size() : *in_yours));
  yours.focus_on_byte(*in_yours);
  if (event.reply.error) cut_like(kafkas, yours, *in_yours);
  return lay_out(kafkas, yours);
}

std::vector<std::string> file_columns(const Event& event, const Mismatch& mismatch) {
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
  return lay_out(side_of(event.kafka_files), side_of(event.files));
}

}  // namespace

std::vector<std::string> byte_columns(const Event& event, const Mismatch& mismatch) {
  if (event.action == Action::disk) return file_columns(event, mismatch);
  return event.received.empty() || event.kafka_reply.empty() ? std::vector<std::string>{}
                                                             : reply_columns(event, mismatch);
}

}  // namespace tester
