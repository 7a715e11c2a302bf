#include "solver/neuopt/train/validation.hpp"

#include "solver/algorithms/neuopt/neuopt.hpp"
#include "solver/api/registry.hpp"
#include "solver/cli/program.hpp"
#include "solver/cli/slow_work.hpp"
#include "solver/neuopt/search/uniform_set.hpp"
#include "solver/neuopt/train/comparison.hpp"

namespace skd::neuopt {

Validation::Validation(const TrainingPlan& plan, const Workplace& workplace)
    : plan_(&plan), workplace_(&workplace) {
    for (const int size : plan.sizes) {
        const UniformSet set{plan.start.architecture.problem, size, 4321};
        for (const auto& drawn : first_instances(set, plan.validation.instances))
            instances_.push_back(instance_of(drawn));
    }
    references_.resize(instances_.size());
}

std::vector<double> Validation::gaps(const Weights& weights) {
    Configuration configuration{parameter_table()};
    configuration.set("preset", "neuopt");
    configuration.set("iterations", std::to_string(plan_->validation.steps));
    configuration.set("max-cuts", std::to_string(plan_->choices));
    RunOptions options;
    options.inputs.set(weights_input, weights);
    std::vector<double> costs(instances_.size());
    const auto solve_one = [&](std::size_t index) {
        if (*workplace_->stop) throw Interrupted();
        const Instance& instance = instances_[index];
        if (references_[index] == 0)
            references_[index] = cost_of(solve(instance, reference_configuration(instance, 1)));
        costs[index] = cost_of(solve(instance, configuration, options));
    };
    work_with_progress(costs.size(), workplace_->threads, "validating", solve_one);

    const int each = plan_->validation.instances;
    std::vector<double> means(plan_->sizes.size());
    for (std::size_t index = 0; index < costs.size(); ++index) {
        means[index / each] += gap(costs[index], references_[index]) / each;
    }
    return means;
}

}  // namespace skd::neuopt
