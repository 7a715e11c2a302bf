#include <boost/filesystem/operations.hpp>

#include "solver/api/registry.hpp"
#include "solver/cli/instance_flags.hpp"
#include "solver/cli/run_flags.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/neuopt/search/problem.hpp"
#include "solver/neuopt/train/commands.hpp"
#include "solver/neuopt/train/comparison.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/table.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

Syntax evaluate_syntax() {
    std::vector<FlagGroup> groups = search_flags({"warm-start", "output"});
    groups.insert(
        groups.begin(),
        {"Evaluation",
         {{"first", "N", "take only the first N files"},
          {"baselines", "",
           "also run the other policies, and the default algorithm for as long as this one took"},
          {"references", "DIR", "keep the default algorithm's results here, and use those that are there"},
          {"reference-effort", "N", "its iterations per customer (default 10)"},
          {"jobs", "N", "instances at a time (default: every core)"},
          {"csv", "FILE", "write every run's cost, gap and time"}}});
    return {
        "skd-neuopt evaluate FOLDER|INSTANCE... [flags]",
        "Solves each instance, in 1000 steps unless told otherwise, and prints the mean gap to the costs of\n"
        "skd's default algorithm. skd-generate uniform writes the usual test sets.",
        std::move(groups), 1, std::numeric_limits<std::size_t>::max()};
}

bool is_keyword_file(const Path& file) {
    const std::string extension = upper_case(file.extension().string());
    return !file.filename().string().starts_with('.') && (extension == ".TSP" || extension == ".VRP");
}

std::vector<Path> files_of(const CommandLine& line) {
    std::vector<Path> files;
    for (const Path operand : line.operands()) {
        if (!is_directory(operand)) {
            files.push_back(operand);
            continue;
        }
        const auto first = std::ssize(files);
        for (const auto& entry : boost::filesystem::directory_iterator(operand)) {
            if (is_keyword_file(entry.path())) files.push_back(entry.path());
        }
        if (first == std::ssize(files))
            fail(Fault::bad_input, "{} has no .tsp or .vrp file", operand.string());
        std::sort(files.begin() + first, files.end());
    }
    files.resize(std::min(std::ssize(files), line.integer("first", 1, INT32_MAX).value_or(INT32_MAX)));
    return files;
}

struct Attempt {
    std::string solver;
    double cost = 0;
    Seconds time{};
    std::int64_t steps = 0;  // none for the default algorithm
};

struct Trial {
    std::string file;
    double reference = 0;
    std::vector<Attempt> attempts;
};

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
        accepts(read_instance(file, reading_), configuration_, inputs_).require();
    }

    [[nodiscard]] Trial try_on(const Path& file) const {
        const Instance instance = read_instance(file, reading_);
        const std::string_view chosen = configuration_.value("policy");
        Trial trial{file.string(), 0, {with_policy(instance, chosen)}};
        trial.reference = reference_cost(instance);
        if (!baselines_) return trial;
        for (const std::string_view other : {"learned", "teacher", "random"}) {
            if (other != chosen) trial.attempts.push_back(with_policy(instance, other));
        }
        Configuration equal_time{parameter_table()};
        equal_time.set("objective", "cost");
        equal_time.set("time-limit", fmt::format("{}", std::max(0.001, trial.attempts.front().time.count())));
        equal_time.set("threads", configuration_.value("threads"));
        const Result result = solve(instance, equal_time);
        trial.attempts.push_back({"default, equal time", cost_of(result), result.record.time});
        return trial;
    }

private:
    [[nodiscard]] Attempt with_policy(const Instance& instance, std::string_view policy) const {
        Configuration configuration = configuration_;
        configuration.set("policy", policy);
        const Result result = solve(instance, configuration, {.inputs = inputs_});
        const auto walks = static_cast<int>(configuration.resolve(instance).values.at("augment"));
        return {std::string(policy), cost_of(result), result.record.time, result.record.iterations * walks};
    }

    [[nodiscard]] double reference_cost(const Instance& instance) const {
        const Path kept = references_.value_or("") / fmt::format("{}-{}.json", instance.hash(), effort_);
        if (references_ && exists(kept)) return cost_of({read_result(kept, Routes::skip).record});
        const Result result = solve(instance, reference_configuration(instance, effort_));
        if (references_ && result.record.score) write_result(kept, result);
        return cost_of(result);
    }

    InstanceOptions reading_;
    Configuration configuration_{parameter_table()};
    Inputs inputs_;
    std::optional<Path> references_;
    int effort_;
    bool baselines_;
};

std::vector<Row> summary_of(const std::vector<Trial>& trials) {
    const auto count = static_cast<double>(trials.size());
    const auto mean = [&](const auto& value) {
        double sum = 0;
        for (const Trial& trial : trials) sum += value(trial);
        return sum / count;
    };
    std::vector<Row> rows{
        {"solver", "mean cost", "gap %", "its standard error", "seconds each", "steps a second"},
        {"reference", mean([](const Trial& trial) { return trial.reference; }), {}, {}, {}, {}}};
    for (std::size_t index = 0; index < trials.front().attempts.size(); ++index) {
        const auto gap_of = [&](const Trial& trial) {
            return gap(trial.attempts[index].cost, trial.reference);
        };
        const double mean_gap = mean(gap_of);
        const double variance =
            mean([&](const Trial& trial) { return std::pow(gap_of(trial) - mean_gap, 2); });
        const double seconds = mean([&](const Trial& trial) { return trial.attempts[index].time.count(); });
        const double steps =
            mean([&](const Trial& trial) { return static_cast<double>(trial.attempts[index].steps); });
        rows.push_back({trials.front().attempts[index].solver,
                        mean([&](const Trial& trial) { return trial.attempts[index].cost; }), mean_gap,
                        std::sqrt(variance / (count - 1)), seconds,
                        steps > 0 ? std::round(steps / seconds) : NAN});
    }
    return rows;
}

std::vector<Row> runs_of(const std::vector<Trial>& trials) {
    std::vector<Row> rows{{"file", "solver", "cost", "reference", "gap", "seconds"}};
    for (const Trial& trial : trials) {
        for (const Attempt& attempt : trial.attempts) {
            rows.push_back({trial.file, attempt.solver, attempt.cost, trial.reference,
                            gap(attempt.cost, trial.reference), attempt.time.count()});
        }
    }
    return rows;
}

}  // namespace

void evaluate_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(evaluate_syntax(), arguments);
    if (!line) return;
    const std::vector<Path> files = files_of(*line);
    const Evaluation evaluation(*line);
    const auto csv = line->text("csv");
    if (csv) {
        for (const Path& file : files) require_safe_output(*line, *csv, {file.string()});
        require_writable(*csv);
    }

    std::vector<Trial> trials(files.size());
    const auto jobs = static_cast<int>(line->integer("jobs", 1, 1024).value_or(available_cores()));
    // A bad file is found before hours are spent on the others.
    work_with_progress(files.size(), jobs, "reading",
                       [&](std::size_t index) { evaluation.require_usable(files[index]); });
    work_with_progress(files.size(), jobs, "solving",
                       [&](std::size_t index) { trials[index] = evaluation.try_on(files[index]); });
    if (csv) write_file(*csv, csv_text(runs_of(trials)));
    fmt::print("{} instances\n{}", files.size(), aligned_text(summary_of(trials), 4));
    for (const Trial& trial : trials) {
        if (std::isnan(trial.attempts.front().cost)) {
            fail(Fault::no_solution, "found no solution of {} within its fleet, so there is no mean",
                 trial.file);
        }
    }
}

}  // namespace skd::neuopt
