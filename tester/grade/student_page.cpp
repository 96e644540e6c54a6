#include "tester/grade/student_page.hpp"

#include "tester/grade/class_page.hpp"
#include "tester/grade/grade.hpp"
#include "tester/html/report.hpp"

namespace tester {
namespace {

Html source_line(const Json& source) {
  if (source.is_null()) return {};
  return html("<p class=\"aside\">Commit <code>{}</code>{}, fetched at {}</p>\n", plain_text(source["commit"]),
              source.value("changed", false) ? " with changes that are not committed" : "",
              plain_text(source["fetched"]));
}

Html points_by_stage(const Json& grade, const std::vector<const StageReport*>& stages) {
  Html squares;
  Html rows;
  for (const StageReport* stage : stages) {
    const std::string slug = stage->entry["slug"];
    const bool counts = grade["stages"].contains(slug);
    if (counts) squares += stage_square(slug, plain_text(stage->entry["status"]), stage->anchor());
    rows +=
        html("<li><code>{}</code>: {}</li>\n", slug, counts ? points_out_of(grade["stages"][slug]) : "does not count");
  }
  return html(
      "<details class=\"points\"><summary>Points by stage</summary><ul>\n{}</ul></details>\n"
      "<nav class=\"squares\" aria-label=\"Stages\">{}</nav>\n",
      rows, squares);
}

}  // namespace

std::string student_page(const Json& grade, const std::vector<const StageReport*>& stages, const Course& course) {
  const std::string submission = grade["name"];
  const std::string student = grade.value("student", "");
  const std::string title = fmt::format("{}: {}", student.empty() ? submission : student, points_out_of(grade));
  Html page = html(
      "<p class=\"aside\"><a href=\"../../index.html#{}\">← The class</a></p>\n<h1>{}</h1>\n"
      "<p class=\"aside\">Submission {} · seed {} · judged by Apache Kafka {}</p>\n{}",
      row_anchor(submission), title, submission, to_text(grade["seed"]), joined_kafka_versions(stages),
      source_line(grade.value("source", Json())));
  if (const std::string note = grade["note"]; !note.empty())
    page += html("<div class=\"verdict\"><p>{}</p></div>\n", note);
  page += points_by_stage(grade, stages);
  for (const StageReport* stage : stages) page += Html::trusted(stage->sections);
  return report_page(title, page, course.files());
}

}  // namespace tester
