// The default algorithm's parameters. Each row in settings.cpp describes its member. The flags spell an
// annealing "expedition" and a temperature "heat".
#pragma once

#include "solver/algorithms/algorithm.hpp"
#include "solver/search/ruin/ruin.hpp"

namespace skd::anneal {

struct AnnealingSettings {
    int count = 0;
    double length = 0;
    int floor = 0;
    double start_temperature = 0;
    double end_temperature = 0;
    double jitter = 0;
    int size = 0;
};

struct RegionSettings {
    double share = 0;
    int size = 0;
    double length = 0;
    double start_temperature = 0;
};

struct PolishSettings {
    double first_share = 0;
    double last_share = 0;
    int moves = 0;
    double temperature = 0;
    double jitter = 0;
    double cap_rate = 0;
    int size = 0;
    int crossovers = 0;
    int injections = 0;
};

extern const Section<AnnealingSettings> annealing_section;
extern const Section<RegionSettings> region_section;
extern const Section<PolishSettings> polish_section;
extern const Section<RuinSettings> ruin_section;

}  // namespace skd::anneal
