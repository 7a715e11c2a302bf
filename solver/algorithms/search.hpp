#pragma once

#include <any>
#include <functional>
#include <optional>

#include "solver/config/parameter_table.hpp"
#include "solver/model/solution.hpp"
#include "solver/search/construct/savings.hpp"
#include "solver/search/preference.hpp"
#include "solver/support/deadline.hpp"
#include "solver/support/random.hpp"

namespace skd {

enum class Objective : std::uint8_t { both, cost };

/// What every run has, whatever its algorithm.
struct RunSettings {
    std::uint64_t seed = 0;
    double time_limit = 0;        // seconds; 0 for none
    std::int64_t iterations = 0;  // 0 for no limit
    int threads = 1;
    Objective objective{};
};

extern const Section<RunSettings> run_section;

/// The contents of algorithms' input files, by the names of their InputFile. Copies share them.
class Inputs {
public:
    void set(std::string_view name, std::any content) {
        contents_[std::string(name)] = std::make_shared<const std::any>(std::move(content));
    }
    [[nodiscard]] bool has(std::string_view name) const { return contents_.contains(name); }

    /// Null if it was not given. Throws std::bad_any_cast if it is of another type.
    template <class Content>
    [[nodiscard]] const Content* find(std::string_view name) const {
        return has(name) ? &std::any_cast<const Content&>(*contents_.find(name)->second) : nullptr;
    }

private:
    std::map<std::string, std::shared_ptr<const std::any>, std::less<>> contents_;
};

/// What every algorithm works with: the instance, its settings, the budget, the random numbers and the front
/// so far. Threads may read it side by side, while none changes it.
class Search {
public:
    /// The instance must outlive the search.
    Search(const Instance& instance, ParameterValues values, Inputs inputs, const Deadline& deadline)
        : instance_(&instance),
          values_(std::move(values)),
          inputs_(std::move(inputs)),
          run_(run_section.read(values_)),
          deadline_(deadline),
          random_(run_.seed) {}

    [[nodiscard]] const Instance& instance() const { return *instance_; }
    [[nodiscard]] const RunSettings& run() const { return run_; }
    /// Looks each row up by name, so an algorithm calls it once and keeps the answer. A section that the
    /// algorithm's entry does not list gives its defaults.
    template <class Settings>
    [[nodiscard]] Settings settings(const Section<Settings>& section) const {
        return section.read(values_);
    }
    [[nodiscard]] const Inputs& inputs() const { return inputs_; }
    [[nodiscard]] const Deadline& deadline() const { return deadline_; }
    /// Seeded by the run. Draws from elsewhere would make the run differ between machines.
    [[nodiscard]] Random& random() { return random_; }
    [[nodiscard]] const Archive<Solution>& front() const { return front_; }

    /// Whether a feasible solution has been found. Until then the front is empty, or holds one solution that
    /// needs a missing road, from which the search can go on.
    [[nodiscard]] bool solved() const { return !front_.empty() && !front_needs_missing_road_; }

    /// Whether waiting is no objective, or cannot occur.
    [[nodiscard]] bool cost_only() const { return run_.objective == Objective::cost || !instance_->timed(); }

    /// The point without its waiting, if that is no objective.
    [[nodiscard]] Objectives judged(Objectives point) const {
        return cost_only() ? Objectives{point.cost, Duration{}} : point;
    }
    /// The `index`-th of `count` uniform weight vectors, or the cost alone if waiting is no objective.
    [[nodiscard]] WeightVector weight_vector(int index, int count) const {
        return cost_only() ? WeightVector{1, 0} : uniform_weight_vector(index, count);
    }

    /// Two quick, deterministic solutions to start from, built when first asked for.
    [[nodiscard]] const SavingsSolutions& savings();

    /// Adds the solution to the front, unless it is dominated or needs more vehicles than there are.
    /// Says whether it was added.
    bool offer(const Solution& solution);
    /// Shows `observer` every solution that is offered from now on.
    void observe(std::function<void(const Solution&)> observer) { observer_ = std::move(observer); }

    [[nodiscard]] std::int64_t iterations() const { return iterations_; }
    void count_iteration() { ++iterations_; }
    /// Whether the iterations or the time have run out.
    [[nodiscard]] bool finished() const;

    /// The share of the budget that is spent, from 0 to 1.
    [[nodiscard]] double progress() const;

private:
    const Instance* instance_;
    ParameterValues values_;
    Inputs inputs_;
    RunSettings run_;
    Deadline deadline_;
    Random random_;
    Archive<Solution> front_;
    bool front_needs_missing_road_ = false;
    std::optional<SavingsSolutions> savings_;
    std::function<void(const Solution&)> observer_;
    std::int64_t iterations_ = 0;
};

}  // namespace skd
