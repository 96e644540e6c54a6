#include "tester/html/report.hpp"

#include <fmt/ranges.h>

#include "tester/html/report_lesson.hpp"
#include "tester/html/sequence_diagram.hpp"
#include "tester/html/timeline.hpp"
#include "tester/report/broker_output.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

Html status_mark(Status status) {
  const std::string_view mark = status == Status::passed ? "✓" : status == Status::failed ? "✗" : "–";
  return html(R"(<span class="mark {0}" role="img" aria-label="{0}">{1}</span>)", name_of(status), mark);
}

Html verdict_html(const CaseResult& result) {
  if (result.status == Status::passed) return {};
  if (result.status == Status::skipped) return html("<p class=\"aside\">Skipped: {}</p>\n", result.message);
  return html("<div class=\"verdict\"><p><b>{}</b></p>{}</div>\n", result.message,
              result.diagnosis.empty() ? Html() : html("<p>{}</p>", result.diagnosis));
}

Html output_box(std::string_view title, const std::string& text, bool is_open) {
  return html("<details class=\"output\"{}><summary>{}</summary><pre tabindex=\"0\">{}</pre></details>\n",
              html(is_open ? " open" : ""), title, text);
}

// In a long output, the message of a stack trace would have to be searched for.
Html output_html(const CaseResult& result) {
  if (result.broker_output.empty()) return {};
  const std::string all = replaced(result.broker_output, "\r\n", "\n");
  const bool has_failed = result.status == Status::failed;
  const std::string excerpt = has_failed ? output_excerpt(all) : all;
  if (all.starts_with(excerpt)) return output_box("The broker's output", all, has_failed);
  Html boxes = output_box("From the broker's output", excerpt, true);
  boxes += output_box("All that was kept of it", all, false);
  return boxes;
}

// For each stage of the run; empty unless it failed.
std::vector<Html> lessons_of(const RunResult& run, const Course& course) {
  std::vector<Html> lessons;
  std::size_t failed = 0;
  for (const StageResult& result : run.stages) {
    const auto stage = std::ranges::find(course.stages(), result.slug, &Stage::slug);
    const bool needs_lesson = result.status == Status::failed && stage != course.stages().end() && !stage->hidden;
    lessons.push_back(needs_lesson ? report_lesson_html(course, *stage, ++failed <= max_report_lessons) : Html());
  }
  return lessons;
}

class ReportBuilder {
 public:
  // From the last stage back, since the stage that a learner is working on is the one worth its bytes.
  Html stages(const RunResult& run, const Course& course) {
    const std::vector<Html> lessons = lessons_of(run, course);
    std::vector<Html> sections(run.stages.size());
    for (std::size_t i = sections.size(); i > 0; --i) sections[i - 1] = stage_html(run.stages[i - 1], lessons[i - 1]);
    Html all;
    for (const Html& section : sections) all += section;
    return all;
  }

 private:
  Html stage_html(const StageResult& stage, const Html& lesson) {
    const auto first_failed = std::ranges::find(stage.cases, Status::failed, &CaseResult::status);
    Html cases;
    for (auto each = stage.cases.begin(); each != stage.cases.end(); ++each)
      cases += case_html(*each, each == first_failed);
    const std::size_t passed = stage.count(Status::passed);
    const std::string facts = stage.status == Status::skipped
                                  ? "skipped"
                                  : fmt::format("{} of {}{}", passed, counted(stage.cases.size(), "case"),
                                                stage.seconds > 0 ? fmt::format(" · {:.2f} s", stage.seconds) : "");
    return html(
        "<details class=\"stage\" id=\"{0}\"{1}><summary>{2}<b>{3}</b> "
        "<code>{0}</code><small>{4}</small></summary>\n{5}{6}</details>\n",
        stage.slug, html(stage.status == Status::failed ? " open" : ""), status_mark(stage.status), stage.name, facts,
        lesson, cases);
  }

  Html case_html(const CaseResult& result, bool is_open) {
    const bool has_failed = result.status == Status::failed;
    const bool with_bytes = has_failed || passed_bytes_ < max_passed_report_bytes;
    Html content = verdict_html(result);
    for (const std::string& why : result.void_attempts)
      content += html("<p class=\"aside\">An attempt was void: {}.</p>\n", why);
    if (has_failed && !result.given.empty())
      content += html("<p class=\"aside\">Given: {}.</p>\n", replaced(result.given, "\n", "; "));
    content += sequence_diagram(result, with_bytes);
    if (result.broken_promise) content += timeline_html(*result.broken_promise);
    if (!has_failed) passed_bytes_ += content.markup().size();
    if (!with_bytes)
      content += html("<p class=\"aside\">This page is full. Test this stage alone to see its bytes.</p>\n");
    content += output_html(result);
    if (has_failed && !result.again.empty())
      content +=
          html("<p class=\"aside\">Run it again:</p><pre class=\"again\" tabindex=\"0\">{}</pre>\n", result.again);
    if (!result.by_hand.empty()) {
      content +=
          html("<p class=\"aside\">Or send the request by hand:</p><pre class=\"again\" tabindex=\"0\">{}</pre>\n",
               fmt::format("{}", fmt::join(result.by_hand, "\n")));
    }
    return html("<details class=\"case\"{}><summary>{}<b>{}</b> <span>{}</span></summary>\n<div>{}</div></details>\n",
                html(is_open ? " open" : ""), status_mark(result.status), result.name, result.shows, content);
  }

  std::size_t passed_bytes_ = 0;
};

std::string report_headline(const RunResult& run) {
  if (run.count(Status::failed) > 0) return counted(run.count(Status::failed), "stage") + " failed";
  if (run.has_undecided_case()) return "No verdict: the machine stalled";
  return counted(run.count(Status::passed), "stage") + " passed";
}

Html overview_html(const RunResult& run) {
  Html squares;
  for (const StageResult& stage : run.stages) squares += stage_square(stage.slug, name_of(stage.status), stage.slug);
  return html(
      "<h1>{}</h1>\n<p class=\"aside\">{} passed · {} failed · {} skipped · seed {} · judged by Apache Kafka "
      "{}</p>\n<nav class=\"squares\" aria-label=\"Stages\">{}</nav>\n",
      report_headline(run), run.count(Status::passed), run.count(Status::failed), run.count(Status::skipped),
      std::to_string(run.seed), run.kafka, squares);
}

}  // namespace

// The stages below are the way through the page by keyboard; failures get a short cut.
Html stage_square(std::string_view slug, std::string_view status, std::string_view anchor) {
  return html(R"(<a class="{0}" href="#{2}" title="{1}: {0}" aria-label="{1}: {0}"{3}></a>)", status, slug, anchor,
              html(status == "failed" ? "" : " tabindex=\"-1\""));
}

std::string report_page(const std::string& title, const Html& content, const CourseFiles& files) {
  const Html head = html("<style>\n{}</style>\n<script>\n{}</script>",
                         Html::trusted(web_files(files, {"base.css", "bytes.css", "lesson.css", "report.css"})),
                         Html::trusted(web_files(files, {"theme.js", "bytes.js", "report.js"})));
  const Html body =
      html("{}\n<main id=\"main_content\">\n{}</main>",
           top_bar(html(R"(<div class="brand">broker<b>lab</b></div><span>Test report</span>)")), content);
  return html_page(title + " · brokerlab", head, body).markup();
}

std::string html_report(const RunResult& run, const Course& course) {
  return report_page(report_headline(run), html("{}{}", overview_html(run), ReportBuilder().stages(run, course)),
                     course.files());
}

}  // namespace tester
