#include "solver/neuopt/train/validation.hpp"

#include "solver/algorithms/neuopt/neuopt.hpp"
#include "solver/cli/program.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/neuopt/search/uniform_set.hpp"

namespace skd::neuopt {

Configuration cost_configuration(std::initializer_list<std::pair<const char*, std::string>> values) {
    Configuration configuration{parameter_table()};
    configuration.set("objective", "cost");
    for (const auto& [name, value] : values) configuration.set(name, value);
    return configuration;
}

Result reference_run(const Instance& instance, int iterations_per_customer) {
    const int iterations = iterations_per_customer * std::max(1, instance.customers());
    return solve(instance, cost_configuration({{"iterations", std::to_string(iterations)}}));
}

Validation::Validation(const TrainingPlan& plan, const TrainingOptions& options)
    : plan_(&plan), options_(&options) {
    for (const int size : plan.sizes) {
        const UniformSet set{plan.start.architecture.problem, size, 4321};
        for (const auto& drawn : first_instances(set, plan.validation.instances))
            instances_.push_back(instance_of(drawn));
    }
    references_.resize(instances_.size());
}

std::vector<double> Validation::gaps(const Weights& weights) {
    const auto search = cost_configuration({{"preset", "neuopt"},
                                            {"iterations", std::to_string(plan_->validation.steps)},
                                            {"max-cuts", std::to_string(plan_->max_moves)}});
    RunOptions with_weights;
    with_weights.inputs.set(weights_input, weights);
    const int per_size = plan_->validation.instances;
    std::vector<Sample> by_size(plan_->sizes.size(), Sample(per_size));
    work_with_progress(instances_.size(), options_->threads, "validating", [&](std::size_t index) {
        if (*options_->stop) throw Interrupted();
        const Instance& instance = instances_[index];
        if (references_[index] == 0) references_[index] = cost_of(reference_run(instance, 1).record);
        const double cost = cost_of(solve(instance, search, with_weights).record);
        by_size[index / per_size][index % per_size] = gap_in_percent(cost, references_[index]);
    });
    std::vector<double> means(by_size.size());
    std::ranges::transform(by_size, means.begin(), mean);
    return means;
}

}  // namespace skd::neuopt
