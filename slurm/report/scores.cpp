#include "slurm/report/scores.hpp"

#include <set>

#include "solver/cli/progress_bar.hpp"
#include "solver/formats/results/result_file.hpp"
#include "solver/pareto/indicators.hpp"
#include "solver/support/threads.hpp"

namespace skd::campaigns {
namespace {

/// The little of a result that is kept while the other results on its instance are read.
struct StoredRun {
    bool usable = false;
    std::string cause;  // why its file is not usable
    Front front;
    std::optional<Bounds> bounds;  // of its scores; none if it minimised distance alone
    AnytimeCurve scores;
    Measures measures;
};

StoredRun read_run(const Path& file, const std::string& instance_hash, std::uint64_t seed) try {
    const StoredResult result = read_result(file, Routes::skip);
    const RunRecord& record = result.record;
    if (record.instance.hash != instance_hash || record.seed != seed || record.interrupted)
        fail(Fault::bad_input, "{} is of another instance or seed, or was interrupted", file.string());
    StoredRun run{.usable = true, .front = non_dominated(result.points()), .bounds = record.bounds};
    run.scores.reserve(record.trace.size() + 1);
    for (const TracePoint& point : record.trace) run.scores.push_back({point.time.count(), point.score});
    run.measures = {.hv = 0, .uhv = 0, .seconds_to_target = never, .seconds = record.time.count()};
    run.measures.points = static_cast<double>(run.front.size());
    if (record.iterations > 0) run.measures.iterations = static_cast<double>(record.iterations);
    if (run.front.empty()) return run;
    run.measures.cheapest = run.front.front().cost;
    run.measures.vehicles = result.solutions.front().vehicles;
    run.measures.least_waiting = run.front.back().second;
    return run;
} catch (const Error& error) {
    return {.cause = fmt::format("{}; delete it to have the run done again", error.what())};
}

/// The bounds of the scalar cost in the runs' own traces, so that those need no conversion.
std::optional<Bounds> bounds_of_traces(const std::vector<StoredRun>& runs, std::optional<Bounds> bounds) {
    for (const StoredRun& run : runs) {
        if (!run.scores.empty()) bounds = run.bounds;
        if (run.bounds) break;
    }
    return bounds;
}

/// Turns the run's scores into a curve of gaps, and sets its time to the target.
AnytimeCurve gaps_of(StoredRun& run, double best_score, double target_gap) {
    constexpr double least_gap = 0.01;  // a logarithmic axis has no 0
    AnytimeCurve curve;
    std::size_t index = 0;
    for (const auto& [time, score] : run.scores) {
        const double gap = gap_in_percent(score, best_score);
        if (gap <= target_gap)
            run.measures.seconds_to_target = std::min(run.measures.seconds_to_target, time);
        if (curve.empty() || curve.back().time < time) {
            while (curve_time(index) < time) ++index;
            curve.push_back({curve_time(index)});
        }
        // In single precision, so that stored results go on giving the same figure to the last digit.
        curve.back().value = std::max<double>(static_cast<float>(gap), least_gap);
    }
    return curve;
}

/// A box that holds every run's points, so that even the weakest fronts have a hypervolume to tell them
/// apart.
Bounds bounds_around_all(const Front& best, const std::vector<StoredRun>& runs) {
    Bounds bounds = bounds_around(best);
    const auto beyond = [](double value, double ideal) { return value + 0.1 * (value - ideal); };
    for (const StoredRun& run : runs) {
        if (run.front.empty()) continue;
        bounds.corner = {
            std::max(bounds.corner.cost, beyond(run.front.back().cost, bounds.ideal.cost)),
            std::max(bounds.corner.second, beyond(run.front.front().second, bounds.ideal.second))};
    }
    return bounds;
}

std::vector<Front> median_surfaces_of(std::vector<StoredRun>& runs, std::size_t seeds) {
    std::vector<Front> surfaces;
    for (std::size_t first = 0; first < runs.size(); first += seeds) {
        std::vector<Front> fronts;
        for (StoredRun& run : std::span(runs).subspan(first, seeds)) {
            if (run.usable) fronts.push_back(std::move(run.front));
        }
        surfaces.push_back(attainment_surface(fronts, (fronts.size() + 1) / 2));
    }
    return surfaces;
}

/// The runs on one instance, by algorithm and then seed.
std::vector<StoredRun> read_runs(const Campaign& campaign, std::size_t instance, Status& status) {
    const std::size_t first = campaign.number(instance, 0, 0);
    std::vector<StoredRun> runs(campaign.algorithms.size() * campaign.seeds.size());
    in_parallel(runs.size(), available_cores(), [&](std::size_t index) {
        if (status.states[first + index] != RunState::done) return;
        const Run run = campaign.run(first + index);
        runs[index] =
            read_run(campaign.output.result(run), campaign.instances[instance].facts.hash, run.seed);
    });
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].cause.empty()) continue;
        status.states[first + index] = RunState::failed;
        status.causes[first + index] = runs[index].cause;
    }
    return runs;
}

/// Completes the runs' measures, and writes their anytime curves from `curves` on.
void measure_runs(std::vector<StoredRun>& runs, const InstanceScores& instance, const Front& best,
                  double target_gap, std::span<AnytimeCurve> curves) {
    const ReferenceFront reference_front(instance.reference, instance.bounds);
    const std::optional<Bounds> bounds = bounds_of_traces(runs, instance.bounds);
    const auto score_of = [&](const Front& front) {
        return bounds ? scalar_cost(front, *bounds) : front.front().cost;
    };
    const double best_score = score_of(best);
    in_parallel(runs.size(), available_cores(), [&](std::size_t index) {
        StoredRun& run = runs[index];
        if (run.front.empty()) return;
        const Indicators indicators = reference_front.measure(run.front);
        Measures& measures = run.measures;
        measures.hv = indicators.hypervolume;
        measures.uhv = indicators.uhv;
        measures.igd_plus = indicators.igd_plus;
        measures.epsilon = indicators.epsilon;
        if (instance.known_cost > 0)
            measures.cost_gap = gap_in_percent(measures.cheapest, *instance.known_cost);
        // A run without a trace on these bounds, such as an outside solver's, is known only by its end.
        if (run.bounds != bounds) run.scores.clear();
        run.scores.push_back({measures.seconds, score_of(run.front)});
        curves[index] = gaps_of(run, best_score, target_gap);
    });
}

/// Appends the next instance, and its runs, to `scores`.
void score_instance(const Campaign& campaign, std::vector<StoredRun> runs, bool pictured, Scores& scores) {
    const CampaignInstance& listed = campaign.instances[scores.instances.size()];
    const Front& given = listed.reference;
    Front best = given;
    for (const StoredRun& run : runs) best = merged(best, run.front);
    InstanceScores instance{given.empty() ? best : given, !given.empty(), {}, listed.facts.published_cost};
    if (!given.empty())
        instance.known_cost = std::min(given.front().cost, instance.known_cost.value_or(never));
    if (!best.empty()) {
        instance.bounds = given.empty() ? bounds_around_all(best, runs) : bounds_around(given);
        const auto curves = std::span(scores.curves).subspan(scores.runs.size());
        measure_runs(runs, instance, best, campaign.report.target_gap, curves);
        if (pictured) instance.median_surfaces = median_surfaces_of(runs, campaign.seeds.size());
    }
    for (const StoredRun& run : runs) scores.runs.push_back(run.measures);
    scores.instances.push_back(std::move(instance));
}

}  // namespace

double curve_time(std::size_t index) { return 1e-4 * std::pow(10, static_cast<double>(index) / 10); }

Scores score_runs(const Campaign& campaign, Status& status) {
    constexpr std::size_t most_pictures = 200;
    const std::size_t count = campaign.instances.size();
    Scores scores{.curves = std::vector<AnytimeCurve>(campaign.size())};
    scores.runs.reserve(campaign.size());
    std::set<std::string> classes;
    ProgressBar bar;
    for (std::size_t index = 0; index < count; ++index) {
        const CampaignInstance& instance = campaign.instances[index];
        bar.show(static_cast<double>(index) / static_cast<double>(count),
                 "reading the runs on " + instance.name);
        const bool pictured = classes.insert(instance.class_name).second || count <= most_pictures;
        score_instance(campaign, read_runs(campaign, index, status), pictured, scores);
    }
    return scores;
}

}  // namespace skd::campaigns
