#include "tester/html/byte_viewer.hpp"

namespace tester {

Html byte_viewer(std::string_view caption, const std::vector<ViewedField>& fields) {
  Html rows;
  for (const ViewedField& field : fields) {
    const std::size_t own_name = field.name.rfind('.') + 1;
    const Html owner = own_name == 0 ? Html() : html("<small>{}</small>", field.name.substr(0, own_name));
    rows += html("<tr{}{}><td>{}<th>{}{}<td>{}\n", html(field.is_wrong ? " class=\"wrong\"" : ""),
                 field.size == 0 ? Html() : html(" data-size=\"{}\"", field.size), field.hex, owner,
                 field.name.substr(own_name), field.meaning);
  }
  return html("<figure class=\"bytes\">{}<div class=\"fields\"><table>\n{}</table></div></figure>\n",
              caption.empty() ? Html() : html("<figcaption>{}</figcaption>", caption), rows);
}

Html linked_viewers(const Html& viewers) { return html("<div class=\"linked\">{}</div>\n", viewers); }

}  // namespace tester
