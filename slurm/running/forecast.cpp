#include "slurm/running/forecast.hpp"

#include "solver/formats/results/result_file.hpp"
#include "solver/support/errors.hpp"

namespace skd::campaigns {
namespace {

/// 10 ms an iteration at 100 customers, and rising with their square.
Seconds guessed_time(const Method& method, int customers) {
    const double size = std::max(customers, 10) / 100.0;
    return Seconds(0.01 * size * size * static_cast<double>(method.iterations()));
}

/// For each algorithm, the most by which a few finished runs exceeded the guess; 1 until there are any.
std::vector<double> paces(const Campaign& campaign, const Survey& survey) {
    std::vector<double> factors;
    for (std::size_t contender = 0; contender < campaign.contenders.size(); ++contender) {
        const Method& method = campaign.contenders[contender].method;
        double pace = 0;
        int samples = method.iterations() > 0 ? 5 : 0;
        for (std::size_t problem = campaign.problems.size(); samples > 0 && problem-- > 0;) {
            const std::size_t run = campaign.number(problem, contender, 0);
            if (survey.states[run] != RunState::done) continue;
            --samples;
            try {
                const Seconds time =
                    read_result(Layout{campaign.output}.result(campaign.run(run)), Routes::skip).record.time;
                pace =
                    std::max(pace, time / guessed_time(method, campaign.problems[problem].facts.customers));
            } catch (const Error&) {
                continue;  // the report names a damaged result
            }
        }
        factors.push_back(pace > 0 ? pace : 1);
    }
    return factors;
}

}  // namespace

Forecast::Forecast(const Campaign& campaign, const Survey& survey) : campaign_(&campaign) {
    const std::vector<double> pace = paces(campaign, survey);
    for (const Problem& problem : campaign.problems) {
        for (std::size_t contender = 0; contender < campaign.contenders.size(); ++contender) {
            const Method& method = campaign.contenders[contender].method;
            const Seconds unlimited = Deadline{}.limit;
            const Seconds limit = method.time_limit(problem.facts.customers).value_or(unlimited);
            const Seconds work = method.iterations() > 0
                                     ? pace[contender] * guessed_time(method, problem.facts.customers)
                                     : unlimited;
            const Seconds start_up(method.outside() ? 1 : 0.01);
            by_iterations_.push_back(method.iterations() > 0);
            likely_.push_back(std::min(limit, work) + start_up);
            at_most_.push_back(std::min(1.2 * limit, 5 * work) + 5 * start_up);
        }
    }
}

Seconds Forecast::likely(std::size_t run) const { return likely_[run / campaign_->seeds.size()]; }

Seconds Forecast::at_most(std::size_t run) const { return at_most_[run / campaign_->seeds.size()]; }

bool Forecast::is_guess(std::size_t run) const { return by_iterations_[run / campaign_->seeds.size()]; }

Seconds Forecast::core_time(const std::vector<std::size_t>& runs) const {
    std::vector<int> counts(likely_.size());
    for (const std::size_t run : runs) ++counts[run / campaign_->seeds.size()];
    Seconds sum{};
    for (std::size_t pair = 0; pair < counts.size(); ++pair)
        sum += counts[pair] * likely_[pair] *
               campaign_->contender_of(pair * campaign_->seeds.size()).method.threads();
    return sum;
}

}  // namespace skd::campaigns
