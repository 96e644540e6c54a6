#include "tester/html/timeline.hpp"

#include <algorithm>

#include "tester/report/storm_words.hpp"

namespace tester {
namespace {

// Those of the proof are always drawn.
constexpr std::size_t most_timeline_lanes = 10;

// Moments are evenly spaced, whatever the time between them. What matters is their order, and on a true scale a wait
// of seconds would leave no room for a race of microseconds.
class Timeline {
 public:
  explicit Timeline(const BrokenPromise& broken) : broken_(broken) {
    for (const ShownOperation& each : broken.proof) add(each, true);
    for (const ShownOperation& each : broken.around) add(each, false);
    // A long proof may span hundreds of bursts, which would hide all else.
    constexpr std::size_t most_marks = 12;
    marks_ = broken.marks.size() <= most_marks ? broken.marks : shown_marks(broken);
    for (const StormMark& mark : marks_) moments_.insert(moments_.end(), {mark.from, mark.to});
    std::ranges::sort(moments_);
    std::ranges::sort(clients_, {}, [](const std::string& name) {
      return std::tuple(name.substr(0, name.rfind(' ')), name.size(), name);
    });
  }

  Html draw() const {
    Html marks, lanes;
    for (const StormMark& mark : marks_) marks += mark_html(mark);
    for (const std::string& client : clients_) lanes += lane_html(client);
    return html(
        "<figure class=\"timeline\"><div class=\"lanes\" aria-hidden=\"true\"><div class=\"marks\">{}</div>\n{}</div>\n"
        "<figcaption>From {} ms to {} ms, in order but not to scale. A bar runs from a request's sending to its "
        "answer, "
        "and has an open end if none came. Grey bars are other requests, and a dashed line is a "
        "burst.</figcaption></figure>\n",
        marks, lanes, millis_words(moments_.front()), millis_words(moments_.back()));
  }

 private:
  void add(const ShownOperation& operation, bool is_proof) {
    if (std::ranges::count(clients_, operation.client) == 0) {
      if (!is_proof && clients_.size() >= most_timeline_lanes) return;
      clients_.push_back(operation.client);
    }
    moments_.insert(moments_.end(), {operation.sent, operation.ended});
  }

  std::string place(Micros from, Micros to) const {
    const auto percent = [&](Micros time) {
      return 100.0 * static_cast<double>(std::ranges::lower_bound(moments_, time) - moments_.begin()) /
             static_cast<double>(moments_.size() - 1);
    };
    return fmt::format("--from:{:.2f}%;--to:{:.2f}%", percent(from), percent(to));
  }

  Html mark_html(const StormMark& mark) const {
    using enum StormMark::Kind;
    const char* word = mark.kind == kill ? "kill" : mark.kind == stop ? "stop" : mark.kind == pause ? "pause" : "";
    return html(R"(<i class="{}" style="{}" title="{}">{}</i>)", mark.kind == burst ? "burst" : word,
                place(mark.kind == burst ? mark.to : mark.from, mark.to), mark_words(mark), word);
  }

  Html bar_html(const ShownOperation& operation, bool is_proof) const {
    const std::string name = fmt::format("#{}", operation.number);
    return html(R"(<span class="bar{}{}" style="{}" title="{}, {}">{}</span>)", is_proof ? " proves" : "",
                operation.is_answered ? "" : " unanswered", place(operation.sent, operation.ended), name,
                times_words(operation), is_proof ? name : "");
  }

  // Pipelined requests overlap, so each of the proof has a track to itself.
  Html lane_html(const std::string& client) const {
    Html others, tracks;
    for (const ShownOperation& each : broken_.around) {
      if (each.client == client) others += bar_html(each, false);
    }
    for (const ShownOperation& each : broken_.proof) {
      if (each.client == client) tracks += html("<div>{}{}</div>", std::exchange(others, {}), bar_html(each, true));
    }
    if (tracks.empty()) tracks = html("<div>{}</div>", others);
    return html("<div class=\"lane\"><b>{}</b><div>{}</div></div>\n", client, tracks);
  }

  const BrokenPromise& broken_;
  std::vector<std::string> clients_;
  std::vector<StormMark> marks_;
  std::vector<Micros> moments_;
};

}  // namespace

Html timeline_html(const BrokenPromise& broken) {
  Html all = html("<p class=\"promise\">Broken promise: <b>{}</b></p>\n", broken.promise);
  if (broken.proof.empty()) return all;
  all += Timeline(broken).draw();
  Html entries;
  for (const ShownOperation& each : broken.proof) {
    entries += html("<dt>#{}</dt><dd><small>{}, {}</small><br>{}<br>→ {}</dd>\n", each.number, each.client,
                    times_words(each), each.request, each.reply);
  }
  all += html("<dl class=\"proof\">{}</dl>\n", entries);
  for (const StormMark& mark : shown_marks(broken))
    all += html("<p class=\"aside\">Meanwhile, {}.</p>\n", mark_words(mark));
  all += html("<p class=\"aside\">{}</p>\n", race_advice);
  return all;
}

}  // namespace tester
