#pragma once

#include <map>
#include <string>
#include <string_view>

namespace skd {

/// Replaces each {{name}} that `values` has. The values are put in as they are, and never searched for names.
[[nodiscard]] std::string fill_template(std::string_view text,
                                        const std::map<std::string_view, std::string_view>& values);

}  // namespace skd
