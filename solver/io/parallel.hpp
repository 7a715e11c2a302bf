#pragma once

#include <functional>

namespace skd {

/// Those that this process may use, within its Slurm allocation if it has one.
[[nodiscard]] int available_cores();

/// Calls `work` for 0..count-1, in that order, on several threads; and `watch` on this one, ten times a
/// second. After a failure no more work begins, and the failure is passed on.
void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work,
                 const std::function<void()>& watch = {});

}  // namespace skd
