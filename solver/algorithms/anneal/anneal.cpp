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

/// Per thread. That is a few milliseconds' work, beside which it is cheap to synchronise the threads.
constexpr int moves_per_iteration = 1500;

/// A subproblem needs this many routes, for them to exchange customers.
constexpr int least_routes = 3;

/// The values of the thesis's Table 7.1.
KnowledgeSettings knowledge_settings(const Instance& instance) {
    const int longest = usual_pattern_size(instance);
    return {.groups = 20, .patterns = {.longest = longest, .min_count = 2, .candidates = 250, .tried = 100}};
}

class Anneal final : public Algorithm {
public:
    explicit Anneal(Search& search)
        : search_(&search),
          annealing_(search.settings(annealing_section)),
          region_(search.settings(region_section)),
          polish_(search.settings(polish_section)),
          threads_(search.run().threads),
          adjacency_(search.instance()),
          team_(threads_) {
        const Instance& instance = search.instance();
        const RuinSettings ruin = search.settings(ruin_section);
        workspaces_.reserve(threads_);
        for (int thread = 0; thread < threads_; ++thread)
            workspaces_.emplace_back(instance, adjacency_, ruin);
        if (polish_.injections > 0) knowledge_.emplace(knowledge_settings(instance));

        const Solution& first = search.savings().cheap;
        search.offer(first);
        if (!search.cost_only()) search.offer(search.savings().without_waiting);
        if (instance.customers() <= most_exact_customers) offer_all(exact_front(instance).items());
        if (search.front().empty()) repair_.emplace(instance, first);

        has_regions_ = instance.customers() > region_.size && first.vehicles() > least_routes;
        const int subproblems =
            std::min(instance.customers() / annealing_.size, first.vehicles() / least_routes);
        chains_per_solution_ = std::max(1, subproblems);
    }

    /// Tasks read the front as it was when the iteration began, and their archives are merged in a fixed
    /// order. So the result does not depend on which thread runs which task.
    void iterate() override {
        if (search_->front().empty()) {
            reduce_fleet();
            return;
        }
        const int polish_moves = static_cast<int>(polish_share() * moves_per_iteration);
        tasks_.clear();
        plan_annealings(moves_per_iteration - polish_moves);
        plan_front_tasks(polish_moves);

        std::vector archives(tasks_.size(), LocalArchive(search_->front(), search_->cost_only()));
        const std::uint64_t seed = search_->random().bits();
        team_.run(static_cast<int>(tasks_.size()), [&](int task, int thread) {
            TaskContext context{workspaces_[thread], archives[task], Random(seed + task)};
            tasks_[task](context);
        });
        for (const LocalArchive& archive : archives) offer_all(archive.solutions());
        for (Annealing& annealing : annealings_) annealing.finish_chains();
        if (knowledge_) learn();
    }

private:
    void offer_all(const std::vector<Solution>& solutions) {
        for (const Solution& solution : solutions) search_->offer(solution);
    }

    void reduce_fleet() {
        constexpr int ejections_per_iteration = 200;
        const auto repaired = repair_->run(ejections_per_iteration, search_->random(), search_->deadline());
        if (repaired) search_->offer(*repaired);
    }

    /// The share of the moves that polish the front. It grows as the run goes on, but a front of a few points
    /// needs little.
    [[nodiscard]] double polish_share() const {
        constexpr double share_per_point = 0.02;
        if (search_->cost_only()) return 0;
        const double growth = (polish_.last_share - polish_.first_share) * search_->progress();
        return std::min(polish_.first_share + growth, share_per_point * search_->front().size());
    }

    /// Plans one chain per thread. They are of one annealing if its solution has enough subproblems, and else
    /// of several annealings side by side.
    void plan_annealings(int moves) {
        const double regions_from = has_regions_ ? 1 - region_.share : 1;
        const bool regional = has_regions_ && search_->progress() >= regions_from;
        const int chains_each = regional ? 1 : chains_per_solution_;
        const int side_by_side = (threads_ + chains_each - 1) / chains_each;

        // For a front, the annealings of all routes share the budget that comes before the regional ones.
        const bool shares_budget = !regional && !search_->cost_only();
        const double budget_share = shares_budget ? regions_from * side_by_side / annealing_.count : 1;
        const double ends_by = regional ? 1 : regions_from;
        std::erase_if(annealings_, std::mem_fn(&Annealing::finished));
        while (std::ssize(annealings_) < side_by_side) {
            annealings_.emplace_back(*search_, annealing_, annealings_started_++, budget_share, ends_by);
            if (regional) annealings_.back().confine_to_a_region(region_, adjacency_);
        }

        for (int index = 0; index < side_by_side; ++index) {
            const int chains = (threads_ + index) / side_by_side;  // these add up to the threads
            for (Annealing::ChainTask& task : annealings_[index].plan_chains(chains, moves, adjacency_)) {
                tasks_.emplace_back([this, &task](TaskContext& context) {
                    auto& [workspace, archive, random] = context;
                    task.share_over_cap = workspace.run(task.chain, archive, random, search_->deadline());
                    task.routes = workspace.subproblem_routes();
                });
            }
        }
    }

    void plan_front_tasks(int polish_moves) {
        const auto polish = [this](TaskContext& context) {
            polish_member(*search_, polish_, adjacency_, context);
        };
        const auto inject = [this](TaskContext& context) {
            inject_into_member(*search_, *knowledge_, context);
        };
        polish_moves_due_ += threads_ * polish_moves;
        for (; polish_moves_due_ > 0; polish_moves_due_ -= polish_.moves) tasks_.emplace_back(polish);
        for (int count = 0; count < threads_ * polish_.injections; ++count) tasks_.emplace_back(inject);

        const int crossovers = std::min(polish_.crossovers, search_->front().size());
        // About one crossover in ten takes routes from an annealing's current solution.
        const int with_annealing = 1 + crossovers / 10;
        for (int thread = 0; thread < threads_ && crossovers > 0; ++thread) {
            const Solution* const donor = &annealings_[thread % annealings_.size()].solution();
            tasks_.emplace_back([this, crossovers, with_annealing, donor](TaskContext& context) {
                cross_members(*search_, with_annealing, donor, context);
                cross_members(*search_, crossovers - 1, nullptr, context);
            });
        }
    }

    /// Extracts the patterns of a random member, and of each annealing that has just finished.
    void learn() {
        const FrontShape shape(search_->front().points());
        const auto extract = [&](const Solution& solution) {
            knowledge_->extract(solution, shape.trade_off(solution.objectives()));
        };
        extract(search_->front()[shape.draw_member(search_->random())]);
        for (const Annealing& annealing : annealings_) {
            if (annealing.finished()) extract(annealing.solution());
        }
    }

    Search* search_;
    AnnealingSettings annealing_;
    RegionSettings region_;
    PolishSettings polish_;
    int threads_;
    AdjacencyLists adjacency_;
    std::vector<Workspace> workspaces_;
    std::optional<KnowledgeBase> knowledge_;
    std::optional<FleetRepair> repair_;
    std::vector<Annealing> annealings_;
    bool has_regions_ = false;
    int chains_per_solution_ = 1;
    int annealings_started_ = 0;
    int polish_moves_due_ = 0;  // below 0 when the last polish took more than was due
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
