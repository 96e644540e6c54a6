#include "tester/html/event_bytes.hpp"

#include <set>

#include "tester/html/byte_viewer.hpp"
#include "tester/inspect/labels.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_viewed_fields = 400;
constexpr std::size_t max_viewed_field_bytes = 48;

// Where a viewer's bytes are wrong: at a position, or else in a field.
struct WrongPlace {
  std::string path;
  std::optional<std::size_t> position;

  bool is_in(const Label& label) const {
    if (position) return label.begin <= *position && *position < label.end;
    return !path.empty() && (label.path == path || label.path == protocol::path_below(path, "TaggedFields"));
  }
};

ViewedField viewed_field(protocol::ByteView bytes, const Label& label) {
  const protocol::ByteView own = bytes.subspan(label.begin, label.end - label.begin);
  ViewedField field{.hex = protocol::to_hex(own.first(std::min(own.size(), max_viewed_field_bytes)), " "),
                    .name = label.name(),
                    .meaning = label.problem.empty() ? fmt::format("{}: {}", label.type, label.value) : label.problem};
  if (own.size() > max_viewed_field_bytes) {
    field.hex += " …";
    field.size = own.size();
  }
  return field;
}

// Of a long message, the fields around the first wrong one. In a passed case nothing is wrong, whatever it looks like.
Html labelled_viewer(const std::string& caption, protocol::ByteView bytes, const std::vector<Label>& labels,
                     const WrongPlace* wrong) {
  const auto is_wrong = [&](const Label& label) { return wrong != nullptr && wrong->is_in(label); };
  const auto found = static_cast<std::size_t>(std::ranges::find_if(labels, is_wrong) - labels.begin());
  const std::size_t first = found < labels.size() && found >= max_viewed_fields ? found - max_viewed_fields / 2 : 0;
  const std::size_t end = std::min(labels.size(), first + max_viewed_fields);
  std::vector<ViewedField> fields;
  if (first > 0) fields.push_back({"…", "Before", counted(first, "more field"), labels[first].begin});
  for (std::size_t i = first; i < end; ++i) {
    fields.push_back(viewed_field(bytes, labels[i]));
    fields.back().is_wrong = is_wrong(labels[i]);
  }
  if (end < labels.size())
    fields.push_back({"…", "After", counted(labels.size() - end, "more field"), bytes.size() - labels[end].begin});
  return byte_viewer(fmt::format("{} · {}", caption, counted(bytes.size(), "byte")), fields);
}

// For bytes without a schema: a row for each entry of an index, or each line of a text.
std::vector<Label> plain_labels(protocol::ByteView bytes, std::size_t entry_bytes) {
  const std::string_view text = protocol::as_text(bytes);
  const bool is_text = printable(text) == text;
  std::vector<Label> labels;
  for (std::size_t begin = 0; begin < bytes.size(); begin = labels.back().end) {
    const std::size_t end =
        is_text ? std::min(text.find('\n', begin), text.size() - 1) + 1 : std::min(begin + entry_bytes, bytes.size());
    labels.push_back({.path = fmt::format("{}[{}]", is_text ? "Lines" : "Entries", labels.size()),
                      .begin = begin,
                      .end = end,
                      .type = "BYTES",
                      .value = payload_text(bytes.subspan(begin, end - begin))});
  }
  return labels;
}

Html reply_viewer(const std::string& caption, const Event& event, protocol::ByteView frame, const Mismatch* mismatch,
                  const std::string& path) {
  if (frame.empty()) return html("<p class=\"absent\">{}: nothing</p>", caption);
  const std::vector<Label> labels = label_response(event.request->api(), event.request->version, frame);
  if (mismatch == nullptr) return labelled_viewer(caption, frame, labels, nullptr);
  WrongPlace wrong{path, path.empty() ? mismatch->position : std::nullopt};
  // Within records, the position counts from the start of the field's content.
  const auto content =
      std::ranges::find_if(labels, [&](const Label& label) { return label.path.starts_with(path + ".Batches["); });
  if (mismatch->position && content != labels.end()) wrong.position = content->begin + *mismatch->position;
  const bool is_marked = std::ranges::any_of(labels, [&](const Label& label) { return wrong.is_in(label); });
  if (!is_marked && &frame.front() == event.received.data() && event.reply.error) wrong = {"Undecoded"};
  return labelled_viewer(caption, frame, labels, &wrong);
}

Html file_viewer(const std::string& caption, const Event& event, const PartitionFiles& files, const std::string& name,
                 const Mismatch* mismatch) {
  const auto file = files.find(name);
  if (file == files.end()) return html("<p class=\"absent\">{}: no such file</p>", caption);
  if (file->second.empty()) return html("<p class=\"absent\">{}: empty</p>", caption);
  const std::vector<Label> labels = name.ends_with(".log")
                                        ? label_log(file->second, log_kind_of(event.directory + "/" + name))
                                        : plain_labels(file->second, name.ends_with(".timeindex") ? 12 : 8);
  const WrongPlace wrong{.position = mismatch != nullptr && mismatch->file == name ? mismatch->position : std::nullopt};
  return labelled_viewer(caption, file->second, labels, &wrong);
}

}  // namespace

Html request_bytes(const Request& request) {
  if (request.frame.empty()) return {};
  return labelled_viewer("The request", request.frame, label_request(request.frame), nullptr);
}

Html reply_bytes(const Event& event, const Mismatch* mismatch) {
  if (event.received.empty() && event.kafka_reply.empty()) return {};
  const Mismatch none;
  const Mismatch& place = mismatch == nullptr ? none : *mismatch;
  if (mismatch == nullptr && event.received == event.kafka_reply)
    return reply_viewer("Your reply, the same as Kafka's", event, event.received, nullptr, "");
  Html viewers = reply_viewer("Kafka's reply", event, event.kafka_reply, mismatch, place.kafka_path);
  viewers += reply_viewer("Your reply", event, event.received, mismatch, place.path);
  viewers = linked_viewers(viewers);
  if (!event.surplus.empty()) {
    const WrongPlace wrong{.position = 0};
    viewers += labelled_viewer("After your reply, unasked", event.surplus,
                               plain_labels(event.surplus, max_viewed_field_bytes), &wrong);
  }
  return viewers;
}

Html disk_bytes(const Event& event, const Mismatch* mismatch) {
  std::set<std::string> names;
  for (const PartitionFiles* files : {&event.files, &event.kafka_files}) {
    for (const auto& [name, content] : *files) names.insert(name);
  }
  Html all;
  for (const std::string& name : names) {
    Html viewers = file_viewer("Kafka's file", event, event.kafka_files, name, mismatch);
    viewers += file_viewer("Your file", event, event.files, name, mismatch);
    all += html("<p class=\"file\"><code>{}/{}</code></p>{}", event.directory, name, linked_viewers(viewers));
  }
  return all;
}

}  // namespace tester
