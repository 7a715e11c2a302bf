// The default algorithm: long annealings find good regions, and short tasks spread them along the front.
#include "solver/algorithms/anneal/expedition.hpp"
#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/algorithms/anneal/front_tasks.hpp"
#include "solver/algorithms/registry.hpp"
#include "solver/search/construct/exact_front.hpp"
#include "solver/search/construct/fleet_repair.hpp"
#include "solver/support/threads.hpp"

namespace skd {
namespace {

/// Per thread: a few milliseconds' work, beside which meeting the other threads is cheap.
constexpr int moves_per_iteration = 1500;

constexpr int routes_of_one_region = 3;

class Anneal final : public Algorithm {
public:
    explicit Anneal(Search& search)
        : search_(&search),
          instance_(&search.instance()),
          settings_(search.settings().anneal),
          threads_(search.settings().run.threads),
          near_(*instance_),
          team_(threads_) {
        benches_.reserve(threads_);
        for (int thread = 0; thread < threads_; ++thread)
            benches_.emplace_back(*instance_, near_, settings_.ruin);
        if (settings_.injections > 0) knowledge_.emplace(search.settings().knowledge);

        const Solution& first = search.savings().cheap;
        search.offer(first);
        has_regions_ =
            instance_->customers() > settings_.region.size && first.vehicles() > routes_of_one_region;
        if (!search.cost_only()) search.offer(search.savings().prompt);
        legs_per_solution_ = std::max(1, std::min(instance_->customers() / settings_.expedition.size,
                                                  first.vehicles() / routes_of_one_region));
        if (instance_->customers() <= most_exact_customers) {
            const Archive<Solution> exact = exact_front(*instance_);
            for (const Solution& solution : exact.items()) search.offer(solution);
        }
        if (search.front().empty()) repair_.emplace(*instance_, first);
    }

    /// Tasks read the front as it was, and their finds are merged in order, so threads cannot race.
    void iterate() override {
        if (search_->front().empty()) {
            reduce_fleet();
            return;
        }
        const int polish_moves = static_cast<int>(polish_share() * moves_per_iteration);
        tasks_.clear();
        plan_expeditions(moves_per_iteration - polish_moves);
        plan_front_tasks(polish_moves);

        std::vector<Finds> finds(tasks_.size(), Finds(search_->front(), search_->cost_only()));
        const std::uint64_t seed = search_->random().bits();
        team_.run(static_cast<int>(tasks_.size()), [&](int task, int thread) {
            TaskContext context{benches_[thread], finds[task], Random(seed + task)};
            tasks_[task](context);
        });
        for (const Finds& found : finds) {
            for (const Solution& solution : found.solutions()) search_->offer(solution);
        }
        for (Expedition& expedition : expeditions_) expedition.finish_legs();
        if (knowledge_) learn();
    }

private:
    void reduce_fleet() {
        constexpr int ejections_per_iteration = 200;
        if (const auto repaired =
                repair_->run(ejections_per_iteration, search_->random(), search_->deadline()))
            search_->offer(*repaired);
    }

    /// Grows as the run goes on, but a front of a few points is soon polished.
    [[nodiscard]] double polish_share() const {
        constexpr double share_per_point = 0.02;
        if (search_->cost_only()) return 0;
        const PolishSettings& polish = settings_.polish;
        return std::min(polish.first_share + (polish.last_share - polish.first_share) * search_->progress(),
                        share_per_point * search_->front().size());
    }

    /// One leg per thread: of one expedition as far as its routes go round, and else of several.
    void plan_expeditions(int moves) {
        const double regions_from = has_regions_ ? 1 - settings_.region.share : 1;
        const bool regional = has_regions_ && search_->progress() >= regions_from;
        const int legs_each = regional ? 1 : legs_per_solution_;
        const int side_by_side = (threads_ + legs_each - 1) / legs_each;
        const double budget_share =
            search_->cost_only() ? 1 : regions_from * side_by_side / settings_.expedition.count;
        std::erase_if(expeditions_, std::mem_fn(&Expedition::over));
        while (std::ssize(expeditions_) < side_by_side) {
            Expedition& launched = expeditions_.emplace_back(
                *search_, launched_++, regional ? 1 : budget_share, regional ? 1 : regions_from);
            if (regional) launched.confine_to_a_region(near_);
        }

        for (int index = 0; index < side_by_side; ++index) {
            const int legs = (threads_ + index) / side_by_side;
            for (Expedition::Leg& leg : expeditions_[index].plan_legs(legs, moves, near_)) {
                tasks_.emplace_back([this, &leg](TaskContext& task) {
                    leg.share_over_cap =
                        take_walk(leg.walk, task.bench, task.finds, task.random, search_->deadline());
                    leg.routes = task.bench.open_routes();
                });
            }
        }
    }

    void plan_front_tasks(int polish_moves) {
        for (polish_owed_ += threads_ * polish_moves; polish_owed_ > 0;
             polish_owed_ -= settings_.polish.moves) {
            tasks_.emplace_back([this](TaskContext& task) { polish_member(*search_, task); });
        }
        for (int injection = 0; injection < threads_ * settings_.injections; ++injection) {
            tasks_.emplace_back(
                [this](TaskContext& task) { inject_into_member(*search_, *knowledge_, task); });
        }
        const int crossings = std::min(settings_.crossings, search_->front().size());
        constexpr int crossings_per_donation = 10;
        for (int thread = 0; thread < threads_ && crossings > 0; ++thread) {
            const Solution* const donor = &expeditions_[thread % expeditions_.size()].solution();
            tasks_.emplace_back([this, crossings, donor](TaskContext& task) {
                cross_members(*search_, 1 + crossings / crossings_per_donation, donor, task);
                cross_members(*search_, crossings - 1, nullptr, task);
            });
        }
    }

    void learn() {
        const FrontShape shape(search_->front().points());
        const auto extract = [&](const Solution& solution) {
            knowledge_->extract(solution, {shape.position(solution.objectives())});
        };
        extract(search_->front()[shape.draw_member(search_->random())]);
        for (const Expedition& expedition : expeditions_) {
            if (expedition.over()) extract(expedition.solution());
        }
    }

    Search* search_;
    const Instance* instance_;
    AnnealSettings settings_;
    int threads_;
    NearLists near_;
    std::vector<Workbench> benches_;
    std::optional<KnowledgeBase> knowledge_;
    std::optional<FleetRepair> repair_;
    std::vector<Expedition> expeditions_;
    bool has_regions_ = false;
    int legs_per_solution_ = 1;
    int launched_ = 0;
    int polish_owed_ = 0;  // moves
    std::vector<std::function<void(TaskContext&)>> tasks_;
    Team team_;
};

}  // namespace

std::unique_ptr<Algorithm> start_anneal(Search& search) { return std::make_unique<Anneal>(search); }

}  // namespace skd
