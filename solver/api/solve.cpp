#include "solver/api/solve.hpp"

#include "solver/search/construct/savings.hpp"
#include "solver/support/errors.hpp"

namespace skd {
namespace {

/// Samples a search into its anytime trace, and for the progress report.
class Tracer {
public:
    Tracer(const Search& search, const RunOptions& options, RunRecord& record)
        : search_(&search), options_(&options), record_(&record) {}

    void sample_if_due() {
        const Seconds now = options_->stopwatch.elapsed();
        // Geometric steps resolve early times finely and keep the trace short.
        constexpr double step = 1.05;
        if (now >= next_sample_) {
            next_sample_ = now * step;
            sample();
        }
        if (options_->report && now >= next_report_ && search_->solved()) {
            next_report_ = now + Seconds(0.1);
            options_->report(state(), search_->progress());
        }
    }

    void sample() {
        if (!search_->solved()) return;
        const TracePoint point = state();
        if (record_->score != point.score) record_->trace.push_back(point);
        record_->score = point.score;
    }

private:
    [[nodiscard]] TracePoint state() const {
        Front front = in_units(search_->front().points(), search_->instance().conventions());
        const double cheapest = front.front().cost;
        return {options_->stopwatch.elapsed(), search_->iterations(),
                record_->bounds ? scalar_cost(std::move(front), *record_->bounds) : cheapest, cheapest,
                search_->front().size()};
    }

    const Search* search_;
    const RunOptions* options_;
    RunRecord* record_;
    Seconds next_sample_{};
    Seconds next_report_{};
};

const AlgorithmEntry& chosen_algorithm(const ParameterValues& values) {
    return algorithms()[static_cast<std::size_t>(values.at("algorithm"))];
}

/// Its remedy is a preset that uses the file, of the same algorithm if that has one.
Error unused_input(const InputFile& file, std::string_view algorithm) {
    std::vector<Remedy> remedies;
    for (const Preset& preset : parameter_table().presets()) {
        Configuration other(parameter_table());
        other.set("preset", preset.name);
        if (other.meets(file.conditions) && (remedies.empty() || other.value("algorithm") == algorithm))
            remedies = {{"preset", std::string(preset.name)}};
    }
    return {Fault::bad_setting, fmt::format("{} is used only when {}", file.name, in_words(file.conditions)),
            remedies};
}

Verdict verdict_on(const Instance& instance, const Configuration& configuration,
                   const ParameterValues& values, const Inputs& inputs) {
    for (const InputFile& file : input_files()) {
        if (inputs.has(file.name) && !configuration.meets(file.conditions))
            return {unused_input(file, configuration.value("algorithm"))};
    }
    const AlgorithmEntry& algorithm = chosen_algorithm(values);
    if (algorithm.accepts == nullptr || instance.customers() == 0)
        return {};  // without customers, none starts
    return algorithm.accepts(instance, values, inputs);
}

}  // namespace

Verdict accepts(const Instance& instance, const Configuration& configuration, const Inputs& inputs) {
    return verdict_on(instance, configuration, configuration.resolve(instance).values, inputs);
}

Result solve(const Instance& instance, const Configuration& configuration, const RunOptions& options) {
    auto [values, applied] = configuration.resolve(instance);
    verdict_on(instance, configuration, values, options.inputs).require();
    const RunSettings run = run_section.read(values);
    RunRecord record{record_of(instance), configuration.preset(), std::move(applied), run.seed};
    Deadline deadline{.stopwatch = options.stopwatch, .interrupt = options.interrupt};
    if (run.time_limit > 0) deadline.limit = Seconds(run.time_limit);
    Search search(instance, values, options.inputs, deadline);
    if (run.objective == Objective::both) {
        record.bounds = options.reference ? bounds_around(*options.reference)
                                          : estimated_bounds(search.savings(), instance.conventions());
    }
    search.observe(options.observe);
    if (options.warm_start) {
        for (const Solution& solution : options.warm_start->solutions(instance)) search.offer(solution);
        record.warm_start = options.warm_start->source;
    }
    Tracer tracer(search, options, record);
    if (instance.customers() == 0) {
        search.offer(Solution{});
    } else {
        const auto algorithm = chosen_algorithm(values).start(search);
        for (; !search.finished(); search.count_iteration()) {
            tracer.sample_if_due();
            algorithm->iterate();
        }
        algorithm->describe(record);
    }
    tracer.sample();

    record.time = options.stopwatch.elapsed();
    record.iterations = search.iterations();
    record.interrupted = deadline.interrupted();
    return {std::move(record), search.solved() ? search.front().items() : std::vector<Solution>{}};
}

}  // namespace skd
