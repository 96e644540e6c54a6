#include "tester/grade/class_report.hpp"

#include <fmt/format.h>

#include "tester/grade/own_files.hpp"
#include "tester/grade/submission.hpp"
#include "tester/html/html.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string link_to_report(const fs::path& folder) {
  std::string link = "submissions/";
  for (const char letter : folder.filename().string())
    link += fmt::format("%{:02X}", static_cast<std::uint8_t>(letter));
  return link + (fs::exists(folder / "report.html") ? "/report.html" : "/output.txt");
}

std::string points_text(const Json& points) {
  return points.is_null() ? "" : fmt::format("{:.10g}", points.get<double>());
}

// What every submission's columns must agree on.
Json columns_of(const Json& grade) {
  Json columns = Json::object();
  for (const auto& stage : grade["stages"].items()) columns[stage.key()] = stage.value()["possible"];
  return columns;
}

class ClassTable {
 public:
  void add(const fs::path& folder) {
    const Json grade = Json::parse(read_file(folder / grade_file), nullptr, false);
    if (!grade.is_object() || grade.value("format", 0) != 1)
      throw RigError(fmt::format("{} is not a grade that this brokerlab wrote", (folder / grade_file).string()));
    if (size_.submissions++ == 0) columns_ = columns_of(grade);
    size_.without_grade += grade["points"].is_null() ? 1 : 0;
    if (columns_of(grade) != columns_)
      throw RigError(fmt::format("{} was graded for other stages or points than the others", folder.string()));
    const std::string name = grade["name"];
    const std::string note = grade["note"];
    csv_ += fmt::format("{},{},{},{},{}", csv_field(name), points_text(grade["points"]), points_text(grade["possible"]),
                        to_text(grade["seed"]), csv_field(note));
    Html cells;
    for (const auto& stage : grade["stages"].items()) {
      const std::string status = stage.value()["status"];
      csv_ += "," + points_text(stage.value()["points"]);
      passes_[stage.key()] += status == "passed" ? 1 : 0;
      cells += html(R"(<td class="{}" title="{}: {}">{}</td>)", status, stage.key(), status,
                    status == "passed"   ? "✓"
                    : status == "failed" ? "✗"
                                         : "–");
    }
    csv_ += "\r\n";
    rows_ += html(R"(<tr><th scope="row"><a href="{}">{}</a></th><td>{}</td>{}<td class="note">{}</td></tr>)"
                  "\n",
                  link_to_report(folder), name, points_text(grade["points"]), cells, note);
  }

  ClassSize size() const { return size_; }

  std::string csv() const {
    std::string heading = "submission,points,possible,seed,note";
    for (const auto& column : columns_.items()) heading += "," + csv_field(column.key());
    return heading + "\r\n" + csv_;
  }

  std::string page(const std::string& style) const {
    Html heading;
    Html totals;
    for (const auto& column : columns_.items()) {
      heading += html(R"(<th scope="col" class="stage"><span>{}</span></th>)", column.key());
      totals += html("<td>{}</td>", passes_.at(column.key()));
    }
    const Html body = html(
        R"(<main id="main"><h1>The class by stage</h1><p>{}. The same as <a href="grades.csv">grades.csv</a>.</p><table>)"
        R"(<thead><tr><th scope="col">Submission</th><th scope="col">Points</th>{}<th scope="col">Note</th></tr></thead>)"
        R"(<tbody>{}</tbody><tfoot><tr><th scope="row">Passed</th><td></td>{}<td></td></tr></tfoot></table></main>)",
        counted(size_.submissions, "submission"), heading, rows_, totals);
    return html_page("The class by stage", html("<style>{}</style>", Html::trusted(style)), body).markup();
  }

 private:
  ClassSize size_;
  Json columns_ = Json::object();
  std::map<std::string, std::size_t> passes_;
  std::string csv_;
  Html rows_;
};

ClassTable table_of(const fs::path& output) {
  ClassTable table;
  for (const fs::path& folder : graded_folders(output)) table.add(folder);
  return table;
}

}  // namespace

std::string csv_field(std::string_view text) {
  std::string field = printable(text);
  if (field.find_first_of("=+-@\t") == 0) field.insert(0, "'");
  return field.find_first_of(",;\"\n\t") == std::string::npos ? field : "\"" + replaced(field, "\"", "\"\"") + "\"";
}

ClassSize write_class_reports(const fs::path& output, const CourseFiles& course) {
  const ClassTable table = table_of(output);
  OwnFiles files(output);
  files.write("index.html", table.page(course.read("web/class.css")));
  files.write("grades.csv", table.csv());
  return table.size();
}

void withdraw_class_reports(const fs::path& output, const CourseFiles& course) {
  OwnFiles files(output);
  // An output may have come without its record. Reports that say just what the grades say hold nothing to lose.
  try {
    const ClassTable table = table_of(output);
    files.recognise("index.html", table.page(course.read("web/class.css")));
    files.recognise("grades.csv", table.csv());
  } catch (const std::exception&) {
    // A damaged grade is made again by this run, or named at its end.
  }
  files.remove("index.html");
  files.remove("grades.csv");
}

}  // namespace tester
