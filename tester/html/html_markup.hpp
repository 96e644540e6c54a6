// Renders Markdown as HTML.
#pragma once

#include <map>

#include "tester/html/html.hpp"
#include "tester/lesson/markdown.hpp"

namespace tester {

// From a stage's slug, or the name of its lesson's file, to its page.
using SiteLinks = std::map<std::string, std::string>;

// A ```bytes block becomes the byte viewer, and code that is one of the `links` becomes a link.
Html markup_as_html(const std::vector<Markup>& markups, const SiteLinks& links);

// "What the tester checks" is what-the-tester-checks.
std::string anchor_of(const Markup& heading);

}  // namespace tester
