#include "solver/api/solve.hpp"

#include "solver/algorithms/registry.hpp"
#include "solver/config/parameter_table.hpp"
#include "solver/formats/results/result.hpp"
#include "solver/formats/results/solution_check.hpp"
#include "solver/neuopt/network/weights_file.hpp"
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

std::vector<Solution> solutions_of(const EarlierResult& earlier, const Instance& instance) {
    if (earlier.content.solutions.empty()) fail(Fault::bad_input, "{} holds no solution", earlier.source);
    return checked_solutions(instance, earlier.content, earlier.source);
}

void take_earlier_results(Search& search, const Configuration& configuration, const RunOptions& options,
                          RunRecord& record) {
    if (options.warm_start) {
        for (const Solution& solution : solutions_of(*options.warm_start, search.instance()))
            search.offer(solution);
        record.warm_start = options.warm_start->source;
    }
    if (options.learn_from) {
        if (!configuration.applies(find_parameter("seeding"))) {
            fail(Fault::bad_setting,
                 "--learn-from needs an algorithm with knowledge groups, such as --preset skd-moead-wg");
        }
        search.set_examples(solutions_of(*options.learn_from, search.instance()));
        record.learned_from = options.learn_from->source;
    }
}

void take_weights(Search& search, const Configuration& configuration, const RunOptions& options,
                  RunRecord& record) {
    if (configuration.applies(find_parameter("sharpness"))) {
        search.set_network(options.weights ? *options.weights
                                           : neuopt::built_in_weights(neuopt::kind_of(search.instance())));
        record.parameters.push_back({"weights", search.network()->checksum()});
    } else if (options.weights && !configuration.applies(find_parameter("policy"))) {
        fail(Fault::bad_setting, "--weights needs --preset neuopt");
    }
}

}  // namespace

Result run(const Instance& instance, const Configuration& configuration, const RunOptions& options) {
    auto [settings, applied] = configuration.resolve(instance);
    RunRecord record{record_of(instance), configuration.preset(), std::move(applied), settings.run.seed};

    Deadline deadline{.stopwatch = options.stopwatch, .interrupt = options.interrupt};
    if (settings.run.time_limit > 0) deadline.limit = Seconds(settings.run.time_limit);
    Search search(instance, settings, deadline);
    if (settings.run.objective == Objective::both) {
        record.bounds =
            options.bounds ? *options.bounds : estimated_bounds(search.savings(), instance.conventions());
    }
    search.observe(options.observe);
    take_earlier_results(search, configuration, options, record);
    take_weights(search, configuration, options, record);
    Tracer tracer(search, options, record);
    if (instance.customers() == 0) {
        search.offer(Solution{});
    } else {
        const auto algorithm = registered_algorithms()[settings.algorithm].start(search);
        for (; !search.finished(); search.count_iteration()) {
            tracer.sample_if_due();
            algorithm->iterate();
        }
        record.activity = algorithm->activity();
    }
    tracer.sample();

    record.time = options.stopwatch.elapsed();
    record.iterations = search.iterations();
    record.interrupted = deadline.interrupted();
    return {std::move(record), search.solved() ? search.front().items() : std::vector<Solution>{}};
}

}  // namespace skd
