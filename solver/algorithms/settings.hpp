#pragma once

#include "solver/algorithms/anneal/anneal_settings.hpp"
#include "solver/knowledge/knowledge_base.hpp"
#include "solver/search/local/descent.hpp"

// The values of the parameter table, typed. Their meanings, ranges and defaults are in
// config/sections.
namespace skd {

enum class Objective : std::uint8_t { both, cost };
enum class Learning : std::uint8_t { none, skd, kd1 };
enum class LearningSet : std::uint8_t { non_dominated, all, local_optima };
enum class Grouping : std::uint8_t { weights, extremes };
enum class Seeding : std::uint8_t { none, start };
enum class Start : std::uint8_t { random, initial_front };
enum class Mutation : std::uint8_t { local_search, swap };
enum class FirstCycle : std::uint8_t { random, nearest };
enum class PolicyKind : std::uint8_t { learned, teacher, random };
enum class Scalarisation : std::uint8_t { weighted_sum, tchebycheff };

struct RunSettings {
    std::uint64_t seed = 0;
    double time_limit = 0;        // seconds; 0 for none
    std::int64_t iterations = 0;  // 0 for no limit
    int threads = 1;
    Objective objective{};
};

struct StartSettings {
    Start method{};
    int weights = 0;
    int rounds = 0;
};

struct MoeadSettings {
    int subproblems = 0;    // M
    int neighbourhood = 0;  // m
    int replacements = 0;   // m_r
};

struct Nsga2Settings {
    int population = 0;
};

struct VariationSettings {
    Scalarisation scalarisation{};
    double crossover_rate = 0;
    double mutation_rate = 0;
    Mutation mutation{};
};

struct MolsSettings {
    int archive_size = 0;     // U_a
    int additional_size = 0;  // U_s
    int memory_size = 0;      // U_m
    int cycle_length = 0;     // l_c
    double min_gain = 0;      // e_uHV
    double slack = 0;         // eps_p
    int perturbation_moves = 0;
};

struct LocalSearchSettings {
    Strategy strategy{};
    Metric metric{};
    int granularity = 0;
    unsigned extra_moves = 0;  // a bit per kind of move
};

struct LearningSettings {
    Learning scheme{};
    LearningSet learning_set{};
    Grouping grouping{};
    Seeding seeding{};
    double extraction_rate = 0;
    double injection_rate = 0;
};

struct NeuoptSettings {
    PolicyKind policy{};
    FirstCycle first_cycle{};
    int walks = 0;     // D2A
    int patience = 0;  // T_D2A
    int choices = 0;   // K
    float sharpness = 0;
    float temperature = 0;
    float overload_price = 0;
    float removal_price = 0;
    float span_reward = 0;
};

struct Settings {
    RunSettings run;
    int algorithm = 0;  // its place in the registry
    AnnealSettings anneal;
    StartSettings start;
    MoeadSettings moead;
    Nsga2Settings nsga2;
    VariationSettings variation;
    MolsSettings mols;
    LocalSearchSettings local_search;
    LearningSettings learning;
    KnowledgeSettings knowledge;
    NeuoptSettings neuopt;
};

}  // namespace skd
