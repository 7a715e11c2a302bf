// MOEA/D with local search, and with the thesis's knowledge discovery if that is on (chapters 3, 5 and 7).
#include <numeric>

#include "solver/algorithms/registry.hpp"
#include "solver/knowledge/injection.hpp"
#include "solver/search/crossover.hpp"
#include "solver/search/split.hpp"

namespace skd {
namespace {

class Moead final : public Algorithm {
public:
    explicit Moead(Search& search)
        : search_(&search), instance_(&search.instance()), settings_(search.settings().moead) {
        if (search.settings().learning.scheme != Learning::none)
            knowledge_.emplace(search.settings().knowledge);
        make_neighbour_lists();
        for (int index = 0; index < settings_.subproblems; ++index) {
            Tour tour = instance_->customer_list();
            search.random().shuffle(tour);
            population_.emplace_back(*instance_, split(*instance_, tour, weights(index)));
            search.offer(population_.back());
            if (search.deadline().passed()) return;
        }
    }

    void iterate() override {
        std::vector<int> order(population_.size());
        std::iota(order.begin(), order.end(), 0);
        search_->random().shuffle(order);
        Archive<std::pair<Solution, Region>> learning_set;
        for (const int subproblem : order) {
            if (search_->deadline().passed()) return;
            const std::vector<int> neighbourhood = nearest_spread_weights(
                region(subproblem).position, settings_.subproblems, settings_.neighbourhood);
            Solution offspring = explore(subproblem, select(subproblem, neighbourhood));
            update(neighbourhood, offspring);
            const Objectives point = offspring.objectives();
            if (knowledge_) learning_set.add(point, {std::move(offspring), region(subproblem)});
        }
        for (const auto& [solution, where] : learning_set.items()) {
            if (search_->random().chance(search_->settings().learning.extraction_rate)) {
                knowledge_->extract(solution, where);
            }
        }
    }

private:
    [[nodiscard]] Region region(int subproblem) const {
        return {spread_weights(subproblem, settings_.subproblems).cost_share()};
    }

    [[nodiscard]] Weights weights(int subproblem) const {
        return search_->cost_only() ? Weights{1, 0} : spread_weights(subproblem, settings_.subproblems);
    }

    void make_neighbour_lists() {
        const LocalSearchSettings& local_search = search_->settings().local_search;
        if (local_search.metric == Metric::d1) {
            neighbours_.emplace_back(*instance_, local_search.granularity);
            return;
        }
        const ArcExtremes extremes(*instance_);
        const bool per_subproblem = local_search.metric == Metric::d2 && !search_->cost_only();
        for (int index = 0; index < (per_subproblem ? settings_.subproblems : 1); ++index) {
            neighbours_.emplace_back(*instance_, local_search.granularity,
                                     local_search.metric == Metric::d2 ? weights(index) : Weights{1, 1},
                                     extremes);
        }
    }

    Tour select(int subproblem, std::vector<int> neighbourhood) {
        Random& random = search_->random();
        if (!random.chance(settings_.crossover_rate)) return population_[subproblem].giant_tour();
        random.keep_sample(neighbourhood, 2);
        return pmx(population_[neighbourhood[0]].giant_tour(), population_[neighbourhood[1]].giant_tour(),
                   random);
    }

    /// Splitting again after each step cannot worsen the weighted sum.
    Solution explore(int subproblem, const Tour& giant_tour) {
        Random& random = search_->random();
        const Preference preference(weights(subproblem));
        std::vector<Tour> tours = split(*instance_, giant_tour, preference.weights());
        const auto improve = [&](const auto& step) {
            Plan plan(*instance_, tours);
            step(plan);
            if (plan.revision() > 0) tours = split(*instance_, plan.giant_tour(), preference.weights());
        };
        if (knowledge_ && random.chance(search_->settings().learning.injection_rate)) {
            improve([&](Plan& plan) {
                for (const Pattern& pattern : knowledge_->draw(region(subproblem), random)) {
                    inject(plan, pattern, preference);
                }
            });
        }
        if (random.chance(settings_.mutation_rate)) {
            improve([&](Plan& plan) {
                descend(plan, preference, neighbours_[subproblem % neighbours_.size()],
                        search_->settings().local_search.strategy, random, search_->deadline());
            });
        }
        return {*instance_, std::move(tours)};
    }

    void update(const std::vector<int>& neighbourhood, const Solution& offspring) {
        search_->offer(offspring);
        int replaced = 0;
        for (const int other : neighbourhood) {
            if (!Preference(weights(other)).prefers(offspring.objectives(), population_[other].objectives()))
                continue;
            population_[other] = offspring;
            if (++replaced == settings_.replacements) return;
        }
    }

    Search* search_;
    const Instance* instance_;
    MoeadSettings settings_;
    std::vector<Solution> population_;
    std::vector<Neighbours> neighbours_;
    std::optional<KnowledgeBase> knowledge_;
};

}  // namespace

std::unique_ptr<Algorithm> start_moead(Search& search) { return std::make_unique<Moead>(search); }

}  // namespace skd
