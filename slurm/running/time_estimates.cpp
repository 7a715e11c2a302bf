#include "slurm/running/time_estimates.hpp"

#include "solver/formats/results/result_file.hpp"

namespace skd::campaigns {
namespace {

/// 10 ms an iteration at 100 customers, and rising with their square.
Seconds guessed_time(const Method& method, int customers) {
    const double size = std::max(customers, 10) / 100.0;
    return Seconds(0.01 * size * size * static_cast<double>(method.iterations()));
}

/// The largest ratio of time taken to time guessed among a few finished runs; 1 until there are any.
double slowness_of(std::size_t algorithm, const Campaign& campaign, const Status& status) {
    const Method& method = campaign.algorithms[algorithm].method;
    double slowness = 0;
    int samples = method.iterations() > 0 ? 5 : 0;
    for (std::size_t instance = campaign.instances.size(); samples > 0 && instance-- > 0;) {
        const std::size_t run = campaign.number(instance, algorithm, 0);
        if (status.states[run] != RunState::done) continue;
        --samples;
        try {
            const Seconds time =
                read_result(campaign.output.result(campaign.run(run)), Routes::skip).record.time;
            slowness =
                std::max(slowness, time / guessed_time(method, campaign.instance_of(run).facts.customers));
        } catch (const Error&) {
            continue;  // the report names a damaged result
        }
    }
    return slowness > 0 ? slowness : 1;
}

RunTime run_time_of(const Method& method, int customers, double slowness) {
    const Seconds unlimited = Deadline{}.limit;
    const Seconds limit = method.time_limit(customers).value_or(unlimited);
    const bool guessed = method.iterations() > 0;
    const Seconds work = guessed ? slowness * guessed_time(method, customers) : unlimited;
    const Seconds start_up(method.outside() ? 1 : 0.01);
    return {std::min(limit, work) + start_up, std::min(1.2 * limit, 5 * work) + 5 * start_up, guessed};
}

}  // namespace

TimeEstimates::TimeEstimates(const Campaign& campaign, const Status& status)
    : seeds_(campaign.seeds.size()), times_(campaign.size() / seeds_) {
    for (std::size_t algorithm = 0; algorithm < campaign.algorithms.size(); ++algorithm) {
        const double slowness = slowness_of(algorithm, campaign, status);
        for (std::size_t instance = 0; instance < campaign.instances.size(); ++instance) {
            const int customers = campaign.instances[instance].facts.customers;
            times_[campaign.number(instance, algorithm, 0) / seeds_] =
                run_time_of(campaign.algorithms[algorithm].method, customers, slowness);
        }
    }
}

}  // namespace skd::campaigns
