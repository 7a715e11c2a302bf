#pragma once

#include "solver/knowledge/knowledge_base.hpp"
#include "solver/search/descent.hpp"

// The values of the parameter table, typed. Their meanings, ranges and defaults are in
// config/sections.
namespace skd {

enum class Objective : std::uint8_t { both, cost };
enum class Learning : std::uint8_t { none, skd };

struct RunSettings {
    std::uint64_t seed = 0;
    double time_limit = 0;        // seconds; 0 for none
    std::int64_t iterations = 0;  // 0 for no limit
    int threads = 1;
    Objective objective{};
};

struct MoeadSettings {
    int subproblems = 0;    // M
    int neighbourhood = 0;  // m
    int replacements = 0;   // m_r
    double crossover_rate = 0;
    double mutation_rate = 0;
};

struct LocalSearchSettings {
    Strategy strategy{};
    Metric metric{};
    int granularity = 0;
};

struct LearningSettings {
    Learning scheme{};
    double extraction_rate = 0;
    double injection_rate = 0;
};

struct Settings {
    RunSettings run;
    int algorithm = 0;  // its place in the registry
    MoeadSettings moead;
    LocalSearchSettings local_search;
    LearningSettings learning;
    KnowledgeSettings knowledge;
};

}  // namespace skd
