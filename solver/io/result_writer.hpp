#pragma once

#include "solver/io/path.hpp"
#include "solver/io/result.hpp"

namespace skd {

inline constexpr int result_format = 1;

[[nodiscard]] std::string_view product_version();

/// The value of a result's `instance` key.
[[nodiscard]] std::string instance_json(const InstanceRecord& instance);

void write_result(const Path& path, const Result& result);

}  // namespace skd
