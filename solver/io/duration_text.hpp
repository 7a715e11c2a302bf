#pragma once

#include <string>

#include "solver/model/deadline.hpp"

namespace skd {

/// "40 s", "12 min" or "3.5 h".
[[nodiscard]] std::string in_words(Seconds time);

}  // namespace skd
