#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/experiment/statistics/comparison.hpp"
#include "solver/model/instance.hpp"
#include "solver/pareto/point.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/path.hpp"

namespace skd::campaigns {

using NamedValues = std::map<std::string, std::string>;

/// The settings that name a file to start from, with {name} and {seed} in place of a run's own.
inline constexpr std::array<std::string_view, 3> start_keys{"warm-start", "learn-from", "weights"};

/// All that a report needs of an instance's files.
struct InstanceFacts {
    std::string hash;
    int customers = 0;
    bool can_wait = false;
    std::optional<double> published_cost;  // of the routes in the .sol file beside it
};

/// An instance file and the way to read it.
struct Problem {
    std::string name;
    Path file;
    NamedValues options;
    InstanceFacts facts;
    std::string family;  // its class in the report
    Front reference;     // that the report judges its runs by, unless empty

    [[nodiscard]] Instance read() const;
};

/// What decides an algorithm's results, besides its code, the instance and the seed.
struct Method {
    /// Our preset and parameters, or an outside command's variables. The budget and the start files are among
    /// them.
    NamedValues settings;
    std::vector<std::string> command;  // empty for our own algorithms

    friend bool operator==(const Method&, const Method&) = default;

    [[nodiscard]] bool outside() const { return !command.empty(); }
    [[nodiscard]] std::optional<Seconds> time_limit(int customers) const;
    [[nodiscard]] std::int64_t iterations() const;
    [[nodiscard]] int threads() const;
    /// The files that a run starts from, by key, as the campaign file names them.
    [[nodiscard]] NamedValues start_files(const std::string& instance, std::uint64_t seed) const;
    [[nodiscard]] std::string description() const;
};

/// One of the algorithms that a campaign compares.
struct Contender {
    std::string name;
    Method method;
};

struct Run {
    std::string algorithm;
    std::string instance;
    std::uint64_t seed = 0;
};

struct SlurmSettings {
    bool given = false;
    std::vector<std::string> options;  // for sbatch
    std::optional<int> throttle;
    std::optional<int> runs_per_task;
    int max_tasks = 1000;
    std::optional<Path> templates;
};

/// What the tests of a class pair up: each instance's means, or single runs.
enum class Pairing : std::uint8_t { automatic, instances, runs };

struct ReportSettings {
    std::string title;
    std::string indicator = "hv";
    Correction correction = Correction::bonferroni;
    double alpha = 0.05;
    Pairing pairing = Pairing::automatic;
    double target_gap = 5;  // %
};

/// What the files that a campaign names held, so that its results can be reported where those files are not.
struct Inputs {
    std::map<std::string, std::vector<std::string>> matches;         // file names, by pattern
    std::map<std::string, InstanceFacts> instances;                  // by name and options
    std::map<std::string, NamedValues> configs;                      // by path
    std::map<std::string, std::map<std::string, Front>> references;  // by folder and instance; empty if none
};

/// Instances x algorithms x seeds. Its paths are absolute.
struct Campaign {
    Path file;
    Path output;
    std::vector<Problem> problems;
    std::vector<Contender> contenders;
    std::vector<std::uint64_t> seeds;
    SlurmSettings slurm;
    ReportSettings report;
    Inputs inputs;
    std::vector<std::string> notes;  // on what the file sets to no effect

    /// Runs are numbered by instance, then algorithm, then seed.
    [[nodiscard]] std::size_t size() const { return problems.size() * contenders.size() * seeds.size(); }
    [[nodiscard]] std::size_t number(std::size_t problem, std::size_t contender, std::size_t seed) const {
        return (problem * contenders.size() + contender) * seeds.size() + seed;
    }
    [[nodiscard]] std::size_t problem_number(std::size_t run) const {
        return run / seeds.size() / contenders.size();
    }
    [[nodiscard]] const Problem& problem_of(std::size_t run) const { return problems[problem_number(run)]; }
    [[nodiscard]] const Contender& contender_of(std::size_t run) const {
        return contenders[run / seeds.size() % contenders.size()];
    }
    [[nodiscard]] Run run(std::size_t run) const {
        return {contender_of(run).name, problem_of(run).name, seeds[run % seeds.size()]};
    }
    /// The most that any of its runs uses.
    [[nodiscard]] int threads() const;
    void print_notes() const;
};

/// Reads and checks the file, every parameter and every instance. `recalled` stands in for absent files.
[[nodiscard]] Campaign read_campaign(const Path& path, Inputs recalled = {});

/// Its output folder alone, so that a campaign can be cancelled whatever is wrong with the rest.
[[nodiscard]] Path output_of_campaign(const Path& path);

/// Where a path in a campaign file leads: from `folder`, or after ~/ from the user's home.
[[nodiscard]] Path located(const std::string& text, const Path& folder);

/// `--name=value` for each.
[[nodiscard]] std::vector<std::string> as_flags(const NamedValues& values);

/// Replaces each `{name}` that `values` has, and leaves other braces alone.
[[nodiscard]] std::string filled(std::string_view pattern, const NamedValues& values);

}  // namespace skd::campaigns
