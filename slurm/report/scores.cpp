#include "slurm/report/scores.hpp"

#include <cmath>
#include <set>

#include <boost/filesystem/operations.hpp>

#include "slurm/statistics/attainment.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/io/front_file.hpp"
#include "solver/io/parallel.hpp"
#include "solver/io/result_reader.hpp"
#include "solver/io/sol_file.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"
#include "solver/pareto/indicators.hpp"

namespace skd::campaigns {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

struct ScoreAtTime {
    Seconds time;
    double score;
};

/// The little of a result that is kept while an instance's other results are read.
struct Outline {
    bool usable = false;
    std::string fault;
    Front front;
    std::optional<Bounds> bounds;
    std::vector<ScoreAtTime> trace;
    Measures measures;
};

Outline outline_of(const Path& file, const Problem& problem, std::uint64_t seed) {
    const StoredResult result = read_result(file, Routes::skip);
    const RunRecord& record = result.record;
    if (record.instance.hash != problem.hash || record.seed != seed || record.interrupted) {
        fail(ExitCode::bad_input, "{} is of another instance or seed, or was interrupted", file.string());
    }
    Outline outline{.usable = true, .front = non_dominated(result.points()), .bounds = record.bounds};
    outline.trace.reserve(record.trace.size());
    for (const TracePoint& point : record.trace) outline.trace.push_back({point.time, point.score});
    outline.measures = {.hv = 0,
                        .uhv = 0,
                        .points = static_cast<double>(outline.front.size()),
                        .seconds_to_target = never,
                        .seconds = record.time.count()};
    if (record.iterations > 0) outline.measures.iterations = static_cast<double>(record.iterations);
    if (!outline.front.empty()) {
        outline.measures.cheapest = outline.front.front().cost;
        outline.measures.vehicles = result.solutions.front().vehicles;
        outline.measures.least_waiting = outline.front.back().waiting;
    }
    return outline;
}

/// The cost of the routes in the .sol file beside the instance, if they solve the instance as it is read.
std::optional<double> published_cost(const Problem& problem) {
    const Path file = Path(problem.file).replace_extension(".sol");
    if (!exists(file)) return std::nullopt;
    try {
        const Instance instance = problem.read();
        const Solution solution =
            checked_solution(instance, parse_sol(read_text(file), file.string()), file.string());
        return instance.conventions().in_units(solution.objectives().cost);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A box that holds every run's points, so that even the weakest fronts have a hypervolume to tell them
/// apart.
Bounds bounds_around_all(const Front& best, const std::vector<Outline>& outlines) {
    Bounds bounds = bounds_around(best);
    const auto beyond = [](double value, double ideal) { return value + 0.1 * (value - ideal); };
    for (const Outline& outline : outlines) {
        if (outline.front.empty()) continue;
        bounds.corner = {
            std::max(bounds.corner.cost, beyond(outline.front.back().cost, bounds.ideal.cost)),
            std::max(bounds.corner.waiting, beyond(outline.front.front().waiting, bounds.ideal.waiting))};
    }
    return bounds;
}

double gap_in_percent(double value, double best) {
    return value == best ? 0 : 100 * (value - best) / std::abs(best);
}

/// Puts an instance's runs on the scale of their traces, which hold the solver's own scalar cost.
class AnytimeScale {
public:
    AnytimeScale(const std::vector<Outline>& outlines, const Front& best, const Bounds& fallback)
        : bounds_(fallback) {
        for (const Outline& outline : outlines) {
            if (!outline.trace.empty()) bounds_ = outline.bounds;
            if (outline.bounds) break;
        }
        best_ = score_of(best);
    }

    /// A run without a trace on this scale, such as an outside command's, is known only by its end.
    [[nodiscard]] AnytimeCurve follow(Outline& outline, double target_gap) const {
        if (outline.bounds != bounds_) outline.trace.clear();
        outline.trace.push_back({Seconds(outline.measures.seconds), score_of(outline.front)});
        AnytimeCurve curve;
        for (const auto& [time, score] : outline.trace) {
            const double gap = gap_in_percent(score, best_);
            curve.record(time, gap);
            if (gap <= target_gap)
                outline.measures.seconds_to_target =
                    std::min(outline.measures.seconds_to_target, time.count());
        }
        return curve;
    }

private:
    [[nodiscard]] double score_of(const Front& front) const {
        return bounds_ ? scalar_cost(front, *bounds_) : front.front().cost;
    }

    std::optional<Bounds> bounds_;  // none if the runs minimised distance alone
    double best_ = 0;
};

std::vector<Front> median_surfaces_of(std::vector<Outline>& outlines, std::size_t seeds) {
    std::vector<Front> surfaces;
    for (std::size_t first = 0; first < outlines.size(); first += seeds) {
        std::vector<Front> fronts;
        for (std::size_t run = first; run < first + seeds; ++run) {
            if (outlines[run].usable) fronts.push_back(std::move(outlines[run].front));
        }
        surfaces.push_back(attainment_surface(fronts, (fronts.size() + 1) / 2));
    }
    return surfaces;
}

class InstanceScorer {
public:
    InstanceScorer(const Campaign& campaign, std::size_t problem)
        : campaign_(&campaign),
          problem_(&campaign.problems[problem]),
          first_run_(campaign.number(problem, 0, 0)),
          outlines_(campaign.contenders.size() * campaign.seeds.size()) {}

    void read(Survey& survey) {
        const Layout layout{campaign_->output};
        in_parallel(outlines_.size(), available_cores(), [&](std::size_t index) {
            if (survey.states[first_run_ + index] != RunState::done) return;
            const Run run = campaign_->run(first_run_ + index);
            try {
                outlines_[index] = outline_of(layout.result(run), *problem_, run.seed);
            } catch (const Error& error) {
                outlines_[index].fault =
                    fmt::format("{}; delete it to have the run done again", error.what());
            }
        });
        for (std::size_t index = 0; index < outlines_.size(); ++index) {
            if (outlines_[index].fault.empty()) continue;
            survey.states[first_run_ + index] = RunState::failed;
            survey.causes[first_run_ + index] = outlines_[index].fault;
        }
    }

    void score(Scores& scores, bool pictured) {
        InstanceScores& instance =
            scores.instances.emplace_back(InstanceScores{.known_cost = published_cost(*problem_)});
        std::optional<Front> given;
        if (problem_->reference) given = non_dominated(read_front(*problem_->reference));
        Front best = given.value_or(Front{});
        for (const Outline& outline : outlines_) best = merged(best, outline.front);
        instance.reference = given.value_or(best);
        instance.reference_given = given.has_value();
        if (given) instance.known_cost = std::min(given->front().cost, instance.known_cost.value_or(never));
        if (!best.empty()) {
            instance.bounds = given ? bounds_around(*given) : bounds_around_all(best, outlines_);
            measure(instance, best, scores);
        }
        for (std::size_t index = 0; index < outlines_.size(); ++index)
            scores.runs[first_run_ + index] = outlines_[index].measures;
        if (pictured && !best.empty())
            instance.median_surfaces = median_surfaces_of(outlines_, campaign_->seeds.size());
    }

private:
    void measure(const InstanceScores& instance, const Front& best, Scores& scores) {
        const Yardstick yardstick(instance.reference, instance.bounds);
        const AnytimeScale scale(outlines_, best, instance.bounds);
        in_parallel(outlines_.size(), available_cores(), [&](std::size_t index) {
            Outline& outline = outlines_[index];
            if (outline.front.empty()) return;
            const Indicators indicators = yardstick.measure(outline.front);
            Measures& measures = outline.measures;
            measures.hv = indicators.hypervolume;
            measures.uhv = indicators.uhv;
            measures.igd_plus = indicators.igd_plus;
            measures.epsilon = indicators.epsilon;
            if (instance.known_cost > 0)
                measures.cost_gap = gap_in_percent(measures.cheapest, *instance.known_cost);
            scores.curves[first_run_ + index] = scale.follow(outline, campaign_->report.target_gap);
        });
    }

    const Campaign* campaign_;
    const Problem* problem_;
    std::size_t first_run_;
    std::vector<Outline> outlines_;
};

}  // namespace

Seconds AnytimeCurve::moment(std::size_t index) {
    return Seconds(1e-4 * std::pow(10, static_cast<double>(index) / 10));
}

void AnytimeCurve::record(Seconds time, double gap) {
    while (gaps_.empty() || moment(gaps_.size() - 1) < time)
        gaps_.push_back(static_cast<float>(gap_at(gaps_.size())));
    gaps_.back() = static_cast<float>(gap);
}

double AnytimeCurve::gap_at(std::size_t index) const {
    return gaps_.empty() ? never : gaps_[std::min(index, gaps_.size() - 1)];
}

Scores score_runs(const Campaign& campaign, Survey& survey) {
    constexpr std::size_t most_pictures = 200;
    Scores scores{{}, std::vector<Measures>(campaign.size()), std::vector<AnytimeCurve>(campaign.size())};
    std::set<std::string> families;
    ProgressBar bar;
    for (std::size_t problem = 0; problem < campaign.problems.size(); ++problem) {
        bar.show(static_cast<double>(problem) / static_cast<double>(campaign.problems.size()),
                 fmt::format("reading the runs on {}", campaign.problems[problem].name));
        InstanceScorer scorer(campaign, problem);
        scorer.read(survey);
        const bool opens_family = families.insert(campaign.problems[problem].family).second;
        scorer.score(scores, opens_family || campaign.problems.size() <= most_pictures);
    }
    return scores;
}

}  // namespace skd::campaigns
