#pragma once

#include <cstddef>
#include <functional>

namespace skd {

/// Hears how much of a long job is done, from 0 to 1. It may be empty.
using Progress = std::function<void(double share)>;

inline void report_progress(const Progress& progress, std::size_t done, std::size_t total) {
    if (progress) progress(static_cast<double>(done) / static_cast<double>(total));
}

}  // namespace skd
