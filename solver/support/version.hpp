#pragma once

#include <string_view>

namespace skd {

[[nodiscard]] std::string_view product_version();

/// Every stored file names its format, and a later skd opens all earlier ones. This fails with
/// Fault::bad_input if the `format` of `source` is past the `known` one of its `kind`, such as "result".
void require_known_format(std::string_view source, std::string_view kind, double format, int known);

}  // namespace skd
