#include "tester/html/sequence_diagram.hpp"

#include "tester/html/event_bytes.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// More do not fit a phone. Later connections share the last line.
constexpr std::size_t max_lifelines = 4;

bool is_on_a_connection(Action action) {
  return action == Action::connect || action == Action::disconnect || action == Action::reset ||
         action == Action::send || action == Action::raw || action == Action::await;
}

std::string outcome_caption(const Event& event, Outcome outcome) {
  const std::string size = counted(event.received.size(), "byte");
  const std::string partly = event.received.empty() ? "" : " after " + size;
  switch (outcome) {
    case Outcome::reply:
      return "replied with " + size + (event.gist.empty() || event.reply.error ? "" : ": " + event.gist);
    case Outcome::closed: return "closed the connection" + partly;
    case Outcome::silent: return "stayed silent" + partly;
    default: return "sent a size that no reply can have";
  }
}

class Diagram {
 public:
  Diagram(const CaseResult& result, bool with_bytes) : result_(result), with_bytes_(with_bytes) {
    for (const Event& event : result.transcript) {
      if (is_on_a_connection(event.action) && std::ranges::count(connections_, event.connection) == 0) {
        connections_.push_back(event.connection);
      }
    }
  }

  Html draw() {
    for (const Event& event : result_.transcript) {
      if (!event.superseded) add(event);
    }
    if (rows_.empty()) return {};
    Html lifelines;
    for (std::size_t lane = 0; lane < std::min(connections_.size(), max_lifelines); ++lane) {
      const std::string name = is_shared(lane) ? "others" : connections_[lane];
      lifelines += html(R"(<span class="lifeline" style="--lane:{0}"><b title="{1}">{1}</b></span>)", lane, name);
    }
    return html("<div class=\"sequence\">{}<span class=\"lifeline broker\"><b>broker</b></span>\n{}</div>\n", lifelines,
                rows_);
  }

 private:
  bool is_shared(std::size_t lane) const { return lane == max_lifelines - 1 && connections_.size() > max_lifelines; }

  void add(const Event& event) {
    const Mismatch* mismatch = result_.mismatch && &event == &result_.transcript.back() ? &*result_.mismatch : nullptr;
    if (!is_on_a_connection(event.action)) {
      const std::string caption = event.gist.empty() ? event.text : event.text + ": " + event.gist;
      return add_row("note", 0, caption, event.ended_at, with_bytes_ ? disk_bytes(event, mismatch) : Html(),
                     mismatch != nullptr);
    }
    const auto index =
        static_cast<std::size_t>(std::ranges::find(connections_, event.connection) - connections_.begin());
    const std::size_t lane = std::min(index, max_lifelines - 1);
    const bool sends = event.request && (event.action == Action::send || event.action == Action::raw);
    if (sends)
      add_row("request", lane, event.text, event.request->sent_at, with_bytes_ ? request_bytes(*event.request) : Html(),
              false);
    if (event.outcome) {
      add_row(event.outcome == Outcome::silent ? "reply nothing" : "reply", lane,
              outcome_caption(event, *event.outcome), event.ended_at,
              with_bytes_ ? reply_bytes(event, mismatch) : Html(), mismatch != nullptr);
    }
    if (!sends && !event.outcome) add_row("request signal", lane, event.text, event.ended_at, {}, mismatch != nullptr);
  }

  void add_row(std::string_view kind, std::size_t lane, std::string_view caption, Millis time, const Html& bytes,
               bool is_wrong) {
    const Html attributes = html(R"(class="{}{}" style="--lane:{}")", kind, is_wrong ? " wrong" : "", lane);
    const Html label =
        html("<span>{}{} <time>{} ms</time></span>", is_wrong ? "✗ " : "", caption, std::to_string(time.count()));
    rows_ += bytes.empty() ? html("<div {}>{}</div>\n", attributes, label)
                           : html("<details{}><summary {}>{}</summary>{}</details>\n", html(is_wrong ? " open" : ""),
                                  attributes, label, bytes);
  }

  const CaseResult& result_;
  bool with_bytes_;
  std::vector<std::string> connections_;
  Html rows_;
};

}  // namespace

Html sequence_diagram(const CaseResult& result, bool with_bytes) { return Diagram(result, with_bytes).draw(); }

}  // namespace tester
