#include <ranges>

#include <boost/filesystem/operations.hpp>

#include "solver/algorithms/neuopt/neuopt.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/experiment/instance_set.hpp"
#include "solver/experiment/statistics/comparison.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/neuopt/train/commands.hpp"
#include "solver/neuopt/train/validation.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/table.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

Syntax evaluate_syntax() {
    const FlagGroup evaluation{
        "Evaluation",
        {{"first", "N", "evaluate only the first N instance files (default: all)"},
         {"baselines", "",
          "also run the other policies, and the default algorithm for as long as NeuOpt took, and test "
          "whether their gaps differ significantly"},
         {"references", "DIR", "folder in which reference runs are kept and reused (default: none)"},
         {"reference-effort", "N", "iterations per customer of a reference run (default 10)"},
         {"jobs", "N", "instances that are solved at the same time (default: one per core)"},
         {"csv", "FILE", "write the cost, gap and time of every run to this file"}}};
    std::vector<FlagGroup> groups = search_flags({"warm-start", "output"});
    groups.insert(groups.begin(), evaluation);
    return {"skd-neuopt evaluate FOLDER|INSTANCE... [flags]",
            "Solves each instance, in 1000 steps by default, and prints the mean gap to reference runs\n"
            "of skd's default algorithm. skd-generate uniform writes the usual test sets.",
            std::move(groups), 1, std::numeric_limits<std::size_t>::max()};
}

/// What one solver did on one instance.
struct SolverRun {
    std::string solver;
    double cost = 0;
    double seconds = 0;
    double steps = no_value;  // of all episodes together; the default algorithm has none
    double reference = 0;
    double gap = 0;
    std::string file;
};

/// The runs on one instance, that of the chosen policy first.
using SolverRuns = std::vector<SolverRun>;

class Evaluation {
public:
    explicit Evaluation(const CommandLine& line)
        : reading_(instance_options(line)),
          configuration_(search_configuration(line)),
          inputs_(run_options(line).inputs),
          references_(line.text("references")),
          effort_(static_cast<int>(line.integer("reference-effort", 1, 100'000).value_or(10))),
          baselines_(line.has("baselines")) {
        const auto& given = configuration_.values();
        if (!given.contains("iterations") && !given.contains("time-limit"))
            configuration_.set("iterations", "1000");
        if (references_) make_folder(*references_);
    }

    void require_usable(const Path& file) const {
        const Instance instance = read_instance(file, reading_);
        accepts(instance, configuration_, inputs_).require();
        if (!baselines_) return;
        Configuration learned = configuration_;
        learned.set("policy", "learned");
        if (const Verdict verdict = accepts(instance, learned, inputs_); !verdict)
            fail(verdict.refusal->fault(), "--baselines runs the learned policy too, but {}",
                 verdict.refusal->what());
    }

    [[nodiscard]] SolverRuns runs_on(const Path& file) const {
        const Instance instance = read_instance(file, reading_);
        SolverRuns runs{run_policy(instance, configuration_.value("policy"))};
        const double reference = reference_cost(instance);
        if (baselines_) add_baselines(instance, runs);
        for (SolverRun& run : runs) {
            run.file = file.string();
            run.reference = reference;
            run.gap = gap_in_percent(run.cost, reference);
        }
        return runs;
    }

private:
    [[nodiscard]] SolverRun run_policy(const Instance& instance, std::string_view policy) const {
        Configuration configuration = configuration_;
        configuration.set("policy", policy);
        const RunRecord run = solve(instance, configuration, {.inputs = inputs_}).record;
        const auto steps = run.iterations * episode_count(configuration.resolve(instance).values);
        return {std::string(policy), cost_of(run), run.time.count(), static_cast<double>(steps)};
    }

    void add_baselines(const Instance& instance, SolverRuns& runs) const {
        for (const std::string_view policy : policy_names) {
            if (policy != runs.front().solver) runs.push_back(run_policy(instance, policy));
        }
        const std::string seconds = fmt::to_string(std::max(0.001, runs.front().seconds));
        const std::string threads(configuration_.value("threads"));
        const auto equal_time = cost_configuration({{"time-limit", seconds}, {"threads", threads}});
        const RunRecord run = solve(instance, equal_time).record;
        runs.push_back({"default, equal time", cost_of(run), run.time.count()});
    }

    [[nodiscard]] double reference_cost(const Instance& instance) const {
        const Path kept = references_.value_or("") / fmt::format("{}-{}.json", instance.hash(), effort_);
        if (references_ && exists(kept)) return cost_of(read_result(kept, Routes::skip).record);
        const Result result = reference_run(instance, effort_);
        if (references_ && result.record.score) write_result(kept, result);
        return cost_of(result.record);
    }

    InstanceOptions reading_;
    Configuration configuration_;
    Inputs inputs_;
    std::optional<Path> references_;
    int effort_;
    bool baselines_;
};

/// Adds to the summary's rows how each baseline's gaps differ from the first solver's, and gives the legend.
std::string add_comparisons(std::vector<Row>& rows, const SolverRuns& solvers,
                            const std::vector<Sample>& gaps) {
    constexpr double alpha = 0.05;
    rows.front().insert(rows.front().end(), {"change", "better", "worse", "p", "differs"});
    const std::vector<PairedComparison> comparisons = compare_with_baseline(gaps, gaps.front());
    for (std::size_t solver = 1; solver < solvers.size(); ++solver) {
        const PairedComparison& test = comparisons[solver];
        Row& row = rows[rows.size() - solvers.size() + solver];
        row.insert(row.end(), {test.mean_change, static_cast<std::int64_t>(test.better),
                               static_cast<std::int64_t>(test.worse), test.adjusted_p,
                               test.adjusted_p < alpha ? "yes" : "no"});
    }
    return fmt::format(
        "Against {}: the change in the mean gap, the instances with a better and a worse cost, and the\n"
        "p-value of Wilcoxon's signed-rank test with Holm's correction. A solver differs if p < {}.\n",
        solvers.front().solver, alpha);
}

std::string summary_of(const std::vector<SolverRuns>& by_instance) {
    const auto sample = [&](std::size_t solver, double SolverRun::* measure) {
        Sample values;
        for (const SolverRuns& runs : by_instance) values.push_back(runs[solver].*measure);
        return values;
    };
    std::vector<Row> rows{
        {"solver", "mean cost", "gap %", "its standard error", "seconds each", "steps a second"},
        {"reference", mean(sample(0, &SolverRun::reference))}};
    const SolverRuns& solvers = by_instance.front();
    std::vector<Sample> all_gaps;
    for (std::size_t solver = 0; solver < solvers.size(); ++solver) {
        const Sample& gaps = all_gaps.emplace_back(sample(solver, &SolverRun::gap));
        const double standard_error = standard_deviation(gaps) / std::sqrt(gaps.size());
        const double seconds = mean(sample(solver, &SolverRun::seconds));
        const double speed = std::round(mean(sample(solver, &SolverRun::steps)) / seconds);
        rows.push_back({solvers[solver].solver, mean(sample(solver, &SolverRun::cost)), mean(gaps),
                        standard_error, seconds, speed});
    }
    const std::string legend = solvers.size() > 1 ? add_comparisons(rows, solvers, all_gaps) : "";
    for (Row& row : rows) row.resize(rows.front().size());
    return fmt::format("{} instances\n{}{}", by_instance.size(), aligned_text(rows, 4), legend);
}

}  // namespace

void evaluate_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(evaluate_syntax(), arguments);
    if (!line) return;
    std::vector<Path> files = required_instance_files(line->operands(), {".tsp", ".vrp"});
    files.resize(std::min(std::ssize(files), line->integer("first", 1, INT32_MAX).value_or(INT32_MAX)));
    const Evaluation evaluation(*line);
    const auto csv = line->text("csv");
    if (csv) {
        for (const Path& file : files) require_safe_output(*line, *csv, {file.string()});
        require_writable(*csv);
    }

    std::vector<SolverRuns> runs(files.size());
    const auto jobs = static_cast<int>(line->integer("jobs", 1, 1024).value_or(available_cores()));
    // A bad file is found before hours are spent on the others.
    work_with_progress(files.size(), jobs, "reading",
                       [&](std::size_t index) { evaluation.require_usable(files[index]); });
    work_with_progress(files.size(), jobs, "solving",
                       [&](std::size_t index) { runs[index] = evaluation.runs_on(files[index]); });

    std::vector<Row> rows{{"file", "solver", "cost", "reference", "gap", "seconds"}};
    for (const SolverRun& run : std::views::join(runs))
        rows.push_back({run.file, run.solver, run.cost, run.reference, run.gap, run.seconds});
    if (csv) write_file(*csv, csv_text(rows));
    fmt::print("{}", summary_of(runs));
    for (const SolverRuns& on_one : runs) {
        if (const SolverRun& run = on_one.front(); std::isnan(run.cost))
            fail(Fault::no_solution, "found no solution of {} within its fleet, so there is no mean",
                 run.file);
    }
}

}  // namespace skd::neuopt
