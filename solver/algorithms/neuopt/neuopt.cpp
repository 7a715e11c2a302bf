#include "solver/algorithms/registry.hpp"
#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/neuopt/search/teacher.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/threads.hpp"

namespace skd {
namespace {

/// Nothing if each walk is to begin as in the paper.
std::optional<Solution> common_start(const Search& search) {
    if (search.solved()) return search.front().items().front();
    if (search.settings().neuopt.first_cycle == FirstCycle::random) return std::nullopt;
    return Solution(search.instance(), neuopt::nearest_fit_routes(search.instance()));
}

neuopt::Problem problem_for(const Search& search, int routes) {
    const Instance& instance = search.instance();
    const neuopt::Weights* const weights = search.network();
    neuopt::Problem problem(instance, weights != nullptr ? weights->architecture.depots : neuopt::Depots::few,
                            routes);
    if (weights == nullptr) return problem;
    if (weights->architecture.problem != problem.kind()) {
        const auto name = [](neuopt::Kind kind) { return kind == neuopt::Kind::tsp ? "TSP" : "CVRP"; };
        fail(Fault::bad_input, "the weights are for the {}, and {} is a {}",
             name(weights->architecture.problem), instance.name(), name(problem.kind()));
    }
    if (instance.coordinates() == Coordinates::none) {
        fail(Fault::bad_input, "the network needs coordinates, and {} has none; --policy teacher does not",
             instance.name());
    }
    return problem;
}

/// NeuOpt's search. An iteration is one k-opt move of each walk.
class Neuopt final : public Algorithm {
public:
    Neuopt(Search& search, const std::optional<Solution>& start)
        : search_(&search),
          settings_(search.settings().neuopt),
          problem_(problem_for(search, start ? start->vehicles() : 0)),
          team_(std::min(search.settings().run.threads, settings_.walks)) {
        if (search.network() != nullptr) network_.emplace(*search.network(), problem_.size());
        const std::optional<neuopt::Cycle> common = start ? cycle_of(problem_, *start) : std::nullopt;
        for (int index = 0; index < settings_.walks; ++index) {
            Random random(search.random().bits());
            neuopt::Walk walk(common ? *common : first_cycle(problem_, random));
            walk.draw_symmetry(random);
            walkers_.push_back({std::move(walk), random});
        }
        offer_the_best();
    }

    void iterate() override {
        // Fewer stops have one cycle only.
        if (problem_.size() < 4) return;
        team_.run(settings_.walks, [&](int index, int /*member*/) {
            if (!search_->deadline().passed()) step(walkers_[index]);
        });
        offer_the_best();
    }

private:
    struct Walker {
        neuopt::Walk walk;
        Random random;
    };

    [[nodiscard]] std::unique_ptr<neuopt::Policy> new_policy() const {
        if (network_) return std::make_unique<neuopt::LearnedPolicy>(*network_);
        if (settings_.policy == PolicyKind::random) return std::make_unique<neuopt::RandomPolicy>();
        return std::make_unique<neuopt::Teacher>(neuopt::TeacherSettings{
            settings_.temperature,
            {settings_.overload_price, settings_.removal_price, settings_.span_reward}});
    }

    void step(Walker& walker) const {
        auto& [walk, random] = walker;
        walk.take(
            draw_action(*new_policy(), walk, settings_.choices, random, network_ ? settings_.sharpness : 1));
        if (settings_.patience > 0 && walk.stalled() >= settings_.patience) walk.draw_symmetry(random);
    }

    void offer_the_best() {
        for (const Walker& walker : walkers_) {
            const neuopt::Cycle& best = walker.walk.best();
            if (best.feasible() &&
                (!search_->solved() || best.cost() < search_->front().points().front().cost)) {
                search_->offer(Solution(search_->instance(), best.routes()));
            }
        }
    }

    Search* search_;
    NeuoptSettings settings_;
    neuopt::Problem problem_;
    std::optional<neuopt::Network> network_;
    std::vector<Walker> walkers_;
    Team team_;
};

}  // namespace

std::unique_ptr<Algorithm> start_neuopt(Search& search) {
    neuopt::require_suitable(search.instance());
    return std::make_unique<Neuopt>(search, common_start(search));
}

}  // namespace skd
