#pragma once

#include <functional>
#include <optional>

#include "solver/algorithms/settings.hpp"
#include "solver/model/solution.hpp"
#include "solver/search/construct/savings.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

namespace neuopt {
struct Weights;
}

/// What every algorithm works with: the problem, the budget, the random numbers and the front so far.
class Search {
public:
    Search(const Instance& instance, const Settings& settings, const Deadline& deadline)
        : instance_(&instance), settings_(settings), deadline_(deadline), random_(settings.run.seed) {}

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Deadline& deadline() const { return deadline_; }
    [[nodiscard]] Random& random() { return random_; }
    [[nodiscard]] const Archive<Solution>& front() const { return front_; }

    /// Until then the front is empty, or holds one solution that needs a missing road, to search on from.
    [[nodiscard]] bool solved() const { return !front_.empty() && !holds_a_stopgap_; }

    /// Whether waiting is no objective, or cannot occur.
    [[nodiscard]] bool cost_only() const {
        return settings_.run.objective == Objective::cost || !instance_->timed();
    }

    /// The point without its waiting, if that is no objective.
    [[nodiscard]] Objectives judged(Objectives point) const {
        return cost_only() ? Objectives{point.cost, Duration{}} : point;
    }
    /// The `index`-th of `count` spread weights, or the cost alone if waiting is no objective.
    [[nodiscard]] WeightVector weights(int index, int count) const {
        return cost_only() ? WeightVector{1, 0} : spread_weights(index, count);
    }

    /// Built when first asked for.
    [[nodiscard]] const SavingsSolutions& savings();

    /// Solutions to learn patterns from, which are no part of the search.
    [[nodiscard]] const std::vector<Solution>& examples() const { return examples_; }
    void set_examples(std::vector<Solution> examples) { examples_ = std::move(examples); }

    /// Of NeuOpt's learned policy. They must outlive the search.
    [[nodiscard]] const neuopt::Weights* network() const { return network_; }
    void set_network(const neuopt::Weights& weights) { network_ = &weights; }

    /// Adds the solution to the front, unless it is dominated or needs more vehicles than there are.
    bool offer(const Solution& solution);
    /// Shows `observer` every solution that is offered from now on.
    void observe(std::function<void(const Solution&)> observer) { observer_ = std::move(observer); }

    [[nodiscard]] std::int64_t iterations() const { return iterations_; }
    void count_iteration() { ++iterations_; }
    [[nodiscard]] bool finished() const;

    /// The share of the budget that is spent, from 0 to 1.
    [[nodiscard]] double progress() const;

private:
    const Instance* instance_;
    Settings settings_;
    Deadline deadline_;
    Random random_;
    Archive<Solution> front_;
    bool holds_a_stopgap_ = false;
    std::optional<SavingsSolutions> savings_;
    std::vector<Solution> examples_;
    const neuopt::Weights* network_ = nullptr;
    std::function<void(const Solution&)> observer_;
    std::int64_t iterations_ = 0;
};

}  // namespace skd
