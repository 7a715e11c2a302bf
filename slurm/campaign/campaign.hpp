#pragma once

#include "slurm/store/output_folder.hpp"
#include "solver/experiment/outside_solver.hpp"
#include "solver/experiment/statistics/comparison.hpp"

// A campaign as its file describes it: every algorithm is run on every instance with every seed.
namespace skd::campaigns {

/// What a setting's value names. In a file's name, {name} and {seed} stand for a run's instance and seed.
enum class FileKind : std::uint8_t {
    none,
    earlier_result,   // any algorithm may be given one, even an outside solver
    algorithm_input,  // only for those of skd's algorithms that read it, such as a network's weights
};

[[nodiscard]] FileKind file_kind_of(std::string_view key);

/// All that a report needs of an instance's files.
struct InstanceFacts {
    std::string hash;
    int customers = 0;
    bool can_wait = false;                 // some customer opens after time 0
    std::optional<double> published_cost;  // of the routes in the .sol file beside it
};

/// An instance file and the way to read it.
struct CampaignInstance {
    std::string name;
    Path file;
    NamedValues options;
    InstanceFacts facts;
    std::string class_name;  // the report has a row for each class
    Front reference;         // the reference front that the campaign gives; empty if it gives none

    /// Fails with Fault::bad_input.
    [[nodiscard]] Instance read() const;
    /// Whether its file is on this machine, and so is each file that its options name.
    [[nodiscard]] bool is_present() const;
};

/// What decides an algorithm's results, besides its code, the instance and the seed.
struct Method {
    /// The preset and parameters, or an outside solver's own keys. The budget and the input files are among
    /// them.
    NamedValues settings;
    std::vector<std::string> command;  // of an outside solver; empty for one of skd's algorithms

    friend bool operator==(const Method&, const Method&) = default;

    [[nodiscard]] bool outside() const { return !command.empty(); }
    /// Gives the limit on an instance of this size, if there is one.
    [[nodiscard]] std::optional<Seconds> time_limit(int customers) const;
    /// Gives 0 if there is no limit.
    [[nodiscard]] std::int64_t iterations() const;
    [[nodiscard]] int threads() const;
    /// The files that a run starts from, by key, as the campaign file names them.
    [[nodiscard]] NamedValues start_files(const std::string& instance, std::uint64_t seed) const;
    /// The command and the settings, in one line.
    [[nodiscard]] std::string description() const;
};

/// One of the algorithms that a campaign compares.
struct CampaignAlgorithm {
    std::string name;
    Method method;
};

/// What the file has under `slurm`.
struct SlurmSettings {
    bool given = false;                // whether the file has that key
    std::vector<std::string> options;  // for sbatch
    std::optional<int> throttle;
    std::optional<int> runs_per_task;
    int max_tasks = 1000;
    std::optional<Path> templates;
};

/// What the tests of a class pair up: each instance's means, or single runs.
enum class Pairing : std::uint8_t { automatic, instances, runs };

/// What the file has under `report`.
struct ReportSettings {
    std::string title;
    std::string indicator = "hv";
    Correction correction = Correction::bonferroni;
    double alpha = 0.05;
    Pairing pairing = Pairing::automatic;
    double target_gap = 5;  // in percent, for the time to target
};

/// What the files that a campaign names held, so that its results can be reported where those files are not.
struct RecordedInputs {
    std::map<std::string, std::vector<std::string>> matches;         // file names, by pattern
    std::map<std::string, InstanceFacts> instances;                  // by name and options
    std::map<std::string, NamedValues> configs;                      // by path
    std::map<std::string, std::map<std::string, Front>> references;  // by folder and instance; empty if none
};

/// It has at least one instance, algorithm and seed, and its paths are absolute.
struct Campaign {
    Path file;
    OutputFolder output;
    std::vector<CampaignInstance> instances;
    std::vector<CampaignAlgorithm> algorithms;
    std::vector<std::uint64_t> seeds;
    SlurmSettings slurm;
    ReportSettings report;
    RecordedInputs inputs;
    std::vector<std::string> notes;  // on what is allowed, but is unlikely to be meant

    /// The number of runs. They are numbered from 0: by instance, then algorithm, then seed.
    [[nodiscard]] std::size_t size() const { return instances.size() * algorithms.size() * seeds.size(); }
    /// The number of the run with these indices.
    [[nodiscard]] std::size_t number(std::size_t instance, std::size_t algorithm, std::size_t seed) const {
        return (instance * algorithms.size() + algorithm) * seeds.size() + seed;
    }
    [[nodiscard]] std::size_t instance_index(std::size_t run) const {
        return run / seeds.size() / algorithms.size();
    }
    [[nodiscard]] const CampaignInstance& instance_of(std::size_t run) const {
        return instances[instance_index(run)];
    }
    [[nodiscard]] const CampaignAlgorithm& algorithm_of(std::size_t run) const {
        return algorithms[run / seeds.size() % algorithms.size()];
    }
    [[nodiscard]] Run run(std::size_t run) const {
        return {algorithm_of(run).name, instance_of(run).name, seeds[run % seeds.size()]};
    }
    /// The most that any of its runs uses.
    [[nodiscard]] int threads() const;
    void print_notes() const;
};

}  // namespace skd::campaigns
