#pragma once

#include <string>
#include <string_view>

namespace skd {

/// A JSON string that can also stand inside an HTML script element.
[[nodiscard]] std::string json_string(std::string_view text);

}  // namespace skd
