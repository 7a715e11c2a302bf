#include "slurm/report/scores.hpp"

#include <set>

#include "solver/cli/progress_bar.hpp"
#include "solver/experiment/statistics/sample.hpp"
#include "solver/pareto/indicators.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/threads.hpp"

namespace skd::campaigns {
namespace {

/// A box that holds every run's points, so that even the weakest fronts have a hypervolume to tell them
/// apart.
Bounds bounds_around_all(const Front& best, const std::vector<Outline>& outlines) {
    Bounds bounds = bounds_around(best);
    const auto beyond = [](double value, double ideal) { return value + 0.1 * (value - ideal); };
    for (const Outline& outline : outlines) {
        if (outline.front.empty()) continue;
        bounds.corner = {
            std::max(bounds.corner.cost, beyond(outline.front.back().cost, bounds.ideal.cost)),
            std::max(bounds.corner.second, beyond(outline.front.front().second, bounds.ideal.second))};
    }
    return bounds;
}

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
            scores.instances.emplace_back(InstanceScores{.known_cost = problem_->facts.published_cost});
        const Front& given = problem_->reference;
        Front best = given;
        for (const Outline& outline : outlines_) best = merged(best, outline.front);
        instance.reference_given = !given.empty();
        instance.reference = given.empty() ? best : given;
        if (!given.empty())
            instance.known_cost = std::min(given.front().cost, instance.known_cost.value_or(never));
        if (!best.empty()) {
            instance.bounds = given.empty() ? bounds_around_all(best, outlines_) : bounds_around(given);
            measure(instance, best, scores);
        }
        for (std::size_t index = 0; index < outlines_.size(); ++index)
            scores.runs[first_run_ + index] = outlines_[index].measures;
        if (pictured && !best.empty())
            instance.median_surfaces = median_surfaces_of(outlines_, campaign_->seeds.size());
    }

private:
    void measure(const InstanceScores& instance, const Front& best, Scores& scores) {
        const ReferenceFront reference_front(instance.reference, instance.bounds);
        const AnytimeScale scale(outlines_, best, instance.bounds);
        in_parallel(outlines_.size(), available_cores(), [&](std::size_t index) {
            Outline& outline = outlines_[index];
            if (outline.front.empty()) return;
            const Indicators indicators = reference_front.measure(outline.front);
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
