#pragma once

#include <string>
#include <string_view>

namespace skd::plot {

/// A whole HTML page that fetches nothing, not even an icon. `title` is plain text, `style` CSS and `body`
/// HTML.
[[nodiscard]] std::string html_document(std::string_view title, std::string_view style,
                                        std::string_view body);

}  // namespace skd::plot
