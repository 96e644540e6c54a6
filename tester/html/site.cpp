#include "tester/html/site.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tester/course/cases.hpp"
#include "tester/errors.hpp"
#include "tester/html/html_markup.hpp"
#include "tester/lesson/lesson.hpp"
#include "tester/move_aside.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Lists the files that were written, so that a later run removes those, and nothing that somebody added or edited.
constexpr const char* site_manifest = ".brokerlab-site";

std::string manifest_line(const std::string& name, std::string_view content) {
  return fmt::format("{}\t{}", name, checksum_text(content));
}

std::string page_of(const Stage& stage) { return stage.slug + ".html"; }

std::string searchable_text(const Lesson& lesson) {
  std::string text;
  for (const auto* part : {&lesson.before_hints, &lesson.after_hints}) {
    for (const Markup& block : *part) {
      if (block.detail != "bytes") text += block.plain_text() + ' ';
    }
  }
  return printable(text);
}

// `record` writes no hidden case into a lesson, but a case may have been hidden since.
void require_nothing_hidden_in_lesson(const Course& course, const Stage& stage) {
  if (!course.files().has_own(stage.lesson_path())) return;
  const std::string lesson = course.lesson(stage);
  for (const Case& each : load_cases(course, stage).cases) {
    const auto has = [&](const std::string& text) { return lesson.find(text) != std::string::npos; };
    if (!each.hidden || !(has("`" + each.name + "`") || has(": " + each.name + " "))) continue;
    throw RigError(fmt::format("{} tells of the hidden case {}. Take that out, or record the stage again",
                               stage.lesson_path(), each.name));
  }
}

class SiteBuilder {
 public:
  explicit SiteBuilder(const Course& course) : course_(course) {
    for (const Stage& stage : course.stages()) {
      links_[stage.slug] = links_[fs::path(stage.lesson_path()).filename()] = page_of(stage);
    }
  }

  std::map<std::string, std::string> files() const {
    const CourseFiles& source = course_.files();
    std::map<std::string, std::string> files{
        {"index.html", page("Build a Kafka broker", nullptr, front_page())},
        {"style.css", source.read("web/base.css") + source.read("web/bytes.css") + source.read("web/site.css")},
        {"script.js", source.read("web/theme.js") + source.read("web/bytes.js") + source.read("web/site.js")}};
    Json texts;
    for (const Stage& stage : course_.stages()) {
      require_nothing_hidden_in_lesson(course_, stage);
      const Lesson lesson = parse_lesson(course_.lesson(stage));
      files[page_of(stage)] = page(stage.name, &stage, lesson_page(stage, lesson));
      texts[stage.slug] = searchable_text(lesson);
    }
    files["texts.js"] = "window.lessonTexts = " + protocol::to_ascii_text(texts) + ";\n";
    return files;
  }

 private:
  std::string page(const std::string& title, const Stage* current, const Html& content) const {
    const Html bar =
        top_bar(html(R"(<button class="menu" type="button" aria-expanded="false" hidden>Stages</button>)"
                     R"(<a class="brand" href="index.html">broker<b>lab</b></a><span>Build a Kafka broker</span>)"));
    const Html head = html("<link rel=\"stylesheet\" href=\"style.css\">\n<script src=\"script.js\"></script>");
    const Html body =
        html("{}\n<div class=\"layout\">\n{}<main id=\"main\">\n{}</main>\n</div>", bar, contents(current), content);
    return html_page(title + " · brokerlab", head, body).markup();
  }

  Html contents(const Stage* current) const {
    const std::string& open_extension = (current == nullptr ? course_.stages().front() : *current).extension;
    Html groups;
    for (const Extension& extension : course_.extensions()) {
      Html items;
      for (const Stage* stage : course_.stages_of(extension.slug)) {
        items += html("<li data-slug=\"{}\"><a href=\"{}\"{}>{}</a></li>\n", stage->slug, page_of(*stage),
                      html(stage == current ? " aria-current=\"page\"" : ""), stage->name);
      }
      groups += html("<details{}><summary>{}</summary><ol>\n{}</ol></details>\n",
                     html(extension.slug == open_extension ? " open" : ""), extension.name, items);
    }
    return html(R"(<nav class="contents" aria-label="Stages">
<input type="search" placeholder="Search the lessons  /" aria-label="Search the lessons" hidden><p role="status"></p>
{}</nav>
)",
                groups);
  }

  Html front_page() const {
    const Stage& first = course_.stages().front();
    Html page = html(R"(<section class="hero">
<p class="place">{} stages · any language</p>
<h1>Build a Kafka broker</h1>
<p class="lede">Learn how Kafka works by writing a broker that real clients use, from a listening socket to a log on
disk and consumer groups. Each stage is judged against a recording of Apache Kafka {}.</p>
<pre class="run" tabindex="0"><code>brokerlab init python my-broker
cd my-broker
brokerlab test</code></pre>
<a class="begin" rel="next" href="{}">Start: {}</a>
</section>
)",
                     course_.stages().size(), course_.kafka_version(), page_of(first), first.name);
    for (const Extension& extension : course_.extensions()) {
      Html cards;
      for (const Stage* stage : course_.stages_of(extension.slug)) {
        cards += html("<li><a href=\"{}\"><small>{} · {}</small><b>{}</b>{}</a></li>\n", page_of(*stage), stage->number,
                      stage->slug, stage->name, stage->summary);
      }
      page += html("<section class=\"extension\" id=\"{}\"><h2>{}</h2>\n<p>{}{}</p>\n<ol>\n{}</ol></section>\n",
                   extension.slug, extension.name, extension.description, needs(extension.required), cards);
    }
    return page;
  }

  // A slug names an extension or a stage.
  Html needs(const std::vector<std::string>& slugs) const {
    Html links;
    for (const std::string& slug : slugs) {
      const auto extension = std::ranges::find(course_.extensions(), slug, &Extension::slug);
      links += html(links.empty() ? " Comes after " : ", ");
      links += extension == course_.extensions().end()
                   ? html("<a href=\"{}\">{}</a>", page_of(course_.stage(slug)), course_.stage(slug).name)
                   : html("<a href=\"index.html#{}\">{}</a>", slug, extension->name);
    }
    return links.empty() ? links : html("{}.", links);
  }

  Html lesson_page(const Stage& stage, const Lesson& lesson) const {
    SiteLinks links = links_;
    links.erase(stage.slug);
    // Each hint is folded inside the one before it, so that they are met in order.
    Html hints;
    for (std::size_t number = lesson.hints.size(); number > 0; --number) {
      hints = html("<details class=\"hint\"><summary>Hint {}</summary>\n{}{}</details>\n", number,
                   markup_as_html(lesson.hints[number - 1], links), hints);
    }
    std::string difficulty = stage.difficulty;
    std::ranges::replace(difficulty, '_', ' ');
    return html(R"(<p class="place">{} · stage {} of {} · {}</p>
<article>
{}{}{}<h2 id="test">Test it</h2>
<p>In your broker's directory:</p>
<pre class="run" tabindex="0"><code>brokerlab test --stage {}</code></pre>
</article>
<nav class="onward" aria-label="The stages before and after">{}{}</nav>
)",
                course_.extension(stage.extension).name, stage.number, course_.stages_of(stage.extension).size(),
                difficulty, markup_as_html(lesson.before_hints, links), hints,
                markup_as_html(lesson.after_hints, links), stage.slug,
                neighbour(stage.position - 1, "prev", "← Before"), neighbour(stage.position + 1, "next", "Next →"));
  }

  Html neighbour(std::size_t position, std::string_view relation, std::string_view label) const {
    if (position >= course_.stages().size()) return {};
    const Stage& stage = course_.stages()[position];
    return html(R"(<a rel="{}" href="{}"><small>{}</small>{}</a>)", relation, page_of(stage), label, stage.name);
  }

  const Course& course_;
  SiteLinks links_;
};

}  // namespace

std::map<std::string, std::string> site_files(const Course& course) { return SiteBuilder(course).files(); }

void write_site(const Course& course, const fs::path& directory) {
  const bool is_site = fs::exists(directory / site_manifest);
  if (!is_site && fs::exists(directory) && !(fs::is_directory(directory) && fs::is_empty(directory))) {
    throw RigError(fmt::format("{} already holds something else. Name a new or empty directory.", directory.string()));
  }
  const std::map<std::string, std::string> files = site_files(course);
  const std::vector<std::string> written = split(is_site ? read_file(directory / site_manifest) : "", '\n');
  for (const std::string& line : written) {
    const std::string name = fs::path(line.substr(0, line.find('\t'))).filename();
    if (fs::is_regular_file(directory / name) && manifest_line(name, read_file(directory / name)) == line)
      fs::remove(directory / name);
  }
  std::string manifest;
  for (const auto& [name, content] : files) {
    const fs::file_status there = fs::symlink_status(directory / name);
    if (fs::exists(there) && !(fs::is_regular_file(there) && read_file(directory / name) == content))
      move_aside(directory / name, "it is not as brokerlab wrote it");
    manifest += manifest_line(name, content) + '\n';
  }
  write_file(directory / site_manifest, manifest);
  for (const auto& [name, content] : files) write_file(directory / name, content);
}

}  // namespace tester
