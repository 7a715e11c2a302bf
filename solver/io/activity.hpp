#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/model/deadline.hpp"

namespace skd {

struct PhaseTime {
    std::string phase;
    Seconds time{};
};

/// Of the patterns of one size. A pattern that a solution holds already is not tried.
struct InjectionCount {
    int size = 0;
    std::int64_t tried = 0;
    std::int64_t successful = 0;
};

struct Learned {
    std::vector<std::vector<int>> patterns;  // candidates for injection, per group and then per size
    std::vector<InjectionCount> injections;
};

/// What an algorithm says of its own run.
struct Activity {
    std::vector<PhaseTime> phases;
    std::optional<Learned> learned;
};

}  // namespace skd
