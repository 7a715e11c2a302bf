#pragma once

#include <algorithm>

namespace skd {

/// The schedule of consecutive visits. Begun at time t <= latest_start, they end at
/// max(t + busy, earliest_end). `Time` is Duration, or a 32-bit lane in the vectorised scans.
template <class Time>
struct Timing {
    Time busy;  // travel and service
    Time earliest_end;
    Time latest_start;
};

/// Negative if `after` cannot be begun in time.
template <class Time>
[[nodiscard]] constexpr Time time_to_spare(Timing<Time> before, Time travel, Timing<Time> after) {
    return after.latest_start - before.earliest_end - travel;
}

template <class Time>
[[nodiscard]] constexpr bool reaches_in_time(Timing<Time> before, Time travel, Timing<Time> after) {
    return time_to_spare(before, travel, after) >= Time{};
}

/// The schedule of both in turn. It holds only if `before` reaches `after` in time.
template <class Time>
[[nodiscard]] constexpr Timing<Time> join(Timing<Time> before, Time travel, Timing<Time> after) {
    const Time end = before.earliest_end + travel + after.busy;
    const Time start = after.latest_start - travel - before.busy;
    return {before.busy + travel + after.busy, std::max(end, after.earliest_end),
            std::min(start, before.latest_start)};
}

/// The idle time that is left when the visits begin as late as they can. For a whole route this is the
/// second objective, which docs/concepts.md defines.
template <class Time>
[[nodiscard]] constexpr Time waiting(Timing<Time> timing) {
    const Time idle = timing.earliest_end - timing.latest_start - timing.busy;
    return std::max(idle, Time{});
}

}  // namespace skd
