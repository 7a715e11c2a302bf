#include "slurm/campaign/instance_facts.hpp"

#include <boost/filesystem/operations.hpp>

#include "solver/formats/instances/instance_options.hpp"
#include "solver/formats/results/sol_file.hpp"
#include "solver/formats/results/solution_check.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"

namespace skd::campaigns {
namespace {

/// None unless the routes in `file` solve the instance as it is read.
std::optional<double> published_cost(const Instance& instance, const Path& file) {
    if (!exists(file)) return std::nullopt;
    try {
        const Solution solution =
            checked_solution(instance, parse_sol(read_text(file), file.string()), file.string());
        return instance.conventions().in_units(solution.objectives().cost);
    } catch (const Error&) {
        return std::nullopt;
    }
}

InstanceFacts read_facts(const Problem& problem) {
    const Instance instance = problem.read();
    const std::vector<Node> customers = instance.customer_list();
    const auto opens_late = [&](Node customer) { return instance.site(customer).ready > Duration(0); };
    return {instance.hash(), instance.customers(),
            std::any_of(customers.begin(), customers.end(), opens_late),
            published_cost(instance, Path(problem.file).replace_extension(".sol"))};
}

}  // namespace

bool is_present(const Problem& problem) {
    return exists(problem.file) &&
           std::all_of(problem.options.begin(), problem.options.end(), [](const auto& option) {
               return !find_instance_key(option.first)->names_a_file() || exists(Path(option.second));
           });
}

InstanceFacts facts_of(const Problem& problem, Inputs& inputs) {
    std::string key = problem.name;
    for (const auto& [name, text] : problem.options) {
        const bool is_file = find_instance_key(name)->names_a_file();
        key += fmt::format(" --{}={}", name, is_file ? Path(text).filename().string() : text);
    }
    if (is_present(problem) || !inputs.instances.contains(key)) inputs.instances[key] = read_facts(problem);
    return inputs.instances.at(key);
}

}  // namespace skd::campaigns
