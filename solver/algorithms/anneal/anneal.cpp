#include "solver/algorithms/anneal/anneal.hpp"

#include "solver/algorithms/anneal/annealing.hpp"
#include "solver/algorithms/anneal/front_shape.hpp"
#include "solver/algorithms/anneal/front_tasks.hpp"
#include "solver/algorithms/thesis/settings.hpp"
#include "solver/search/construct/exact_front.hpp"
#include "solver/search/construct/fleet_repair.hpp"
#include "solver/support/threads.hpp"

namespace skd::anneal {
namespace {

/// Per thread: a few milliseconds' work, beside which meeting the other threads is cheap.
constexpr int moves_per_iteration = 1500;

constexpr int routes_of_one_region = 3;

class Anneal final : public Algorithm {
public:
    explicit Anneal(Search& search)
        : search_(&search),
          instance_(&search.instance()),
          annealing_(search.settings(annealing_section)),
          region_(search.settings(region_section)),
          polish_(search.settings(polish_section)),
          threads_(search.run().threads),
          near_(*instance_),
          team_(threads_) {
        workspaces_.reserve(threads_);
        for (int thread = 0; thread < threads_; ++thread)
            workspaces_.emplace_back(*instance_, near_, search.settings(ruin_section));
        if (polish_.injections > 0) knowledge_.emplace(learning_settings(search));

        const Solution& first = search.savings().cheap;
        search.offer(first);
        has_regions_ = instance_->customers() > region_.size && first.vehicles() > routes_of_one_region;
        if (!search.cost_only()) search.offer(search.savings().prompt);
        chains_per_solution_ = std::max(
            1, std::min(instance_->customers() / annealing_.size, first.vehicles() / routes_of_one_region));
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
        plan_annealings(moves_per_iteration - polish_moves);
        plan_front_tasks(polish_moves);

        std::vector<Finds> finds(tasks_.size(), Finds(search_->front(), search_->cost_only()));
        const std::uint64_t seed = search_->random().bits();
        team_.run(static_cast<int>(tasks_.size()), [&](int task, int thread) {
            TaskContext context{workspaces_[thread], finds[task], Random(seed + task)};
            tasks_[task](context);
        });
        for (const Finds& found : finds) {
            for (const Solution& solution : found.solutions()) search_->offer(solution);
        }
        for (Annealing& annealing : annealings_) annealing.finish_chains();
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
        return std::min(
            polish_.first_share + (polish_.last_share - polish_.first_share) * search_->progress(),
            share_per_point * search_->front().size());
    }

    /// One chain per thread: of one annealing as far as its routes go round, and else of several.
    void plan_annealings(int moves) {
        const double regions_from = has_regions_ ? 1 - region_.share : 1;
        const bool regional = has_regions_ && search_->progress() >= regions_from;
        const int chains_each = regional ? 1 : chains_per_solution_;
        const int side_by_side = (threads_ + chains_each - 1) / chains_each;
        const double budget_share = search_->cost_only() ? 1 : regions_from * side_by_side / annealing_.count;
        std::erase_if(annealings_, std::mem_fn(&Annealing::over));
        while (std::ssize(annealings_) < side_by_side) {
            Annealing& launched = annealings_.emplace_back(
                *search_, annealing_, launched_++, regional ? 1 : budget_share, regional ? 1 : regions_from);
            if (regional) launched.confine_to_a_region(region_, near_);
        }

        for (int index = 0; index < side_by_side; ++index) {
            const int chains = (threads_ + index) / side_by_side;
            for (Annealing::ChainTask& work : annealings_[index].plan_chains(chains, moves, near_)) {
                tasks_.emplace_back([this, &work](TaskContext& task) {
                    work.share_over_cap =
                        run_chain(work.chain, task.workspace, task.finds, task.random, search_->deadline());
                    work.routes = task.workspace.open_routes();
                });
            }
        }
    }

    void plan_front_tasks(int polish_moves) {
        for (polish_owed_ += threads_ * polish_moves; polish_owed_ > 0; polish_owed_ -= polish_.moves) {
            tasks_.emplace_back([this](TaskContext& task) { polish_member(*search_, polish_, task); });
        }
        for (int injection = 0; injection < threads_ * polish_.injections; ++injection) {
            tasks_.emplace_back(
                [this](TaskContext& task) { inject_into_member(*search_, *knowledge_, task); });
        }
        const int crossings = std::min(polish_.crossings, search_->front().size());
        constexpr int crossings_per_donation = 10;
        for (int thread = 0; thread < threads_ && crossings > 0; ++thread) {
            const Solution* const donor = &annealings_[thread % annealings_.size()].solution();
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
        for (const Annealing& annealing : annealings_) {
            if (annealing.over()) extract(annealing.solution());
        }
    }

    Search* search_;
    const Instance* instance_;
    AnnealingSettings annealing_;
    RegionSettings region_;
    PolishSettings polish_;
    int threads_;
    NearLists near_;
    std::vector<Workspace> workspaces_;
    std::optional<KnowledgeBase> knowledge_;
    std::optional<FleetRepair> repair_;
    std::vector<Annealing> annealings_;
    bool has_regions_ = false;
    int chains_per_solution_ = 1;
    int launched_ = 0;
    int polish_owed_ = 0;  // moves
    std::vector<std::function<void(TaskContext&)>> tasks_;
    Team team_;
};

}  // namespace

AlgorithmEntry entry() {
    return {.name = "anneal",
            .help = "simulated annealing with ruin and recreate",
            .start = construct<Anneal>,
            .sections = {&annealing_section, &region_section, &polish_section, &ruin_section}};
}

}  // namespace skd::anneal
