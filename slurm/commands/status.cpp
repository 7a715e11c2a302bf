#include <nlohmann/json.hpp>

#include "slurm/commands/commands.hpp"
#include "slurm/running/time_estimates.hpp"
#include "slurm/store/provenance.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// With as many workers as there are now; nothing if there is none.
std::optional<Seconds> time_left(const Campaign& campaign, const Status& status) {
    const std::size_t workers = status.count(RunState::running);
    if (workers == 0) return std::nullopt;
    const TimeEstimates estimates(campaign, status);
    Seconds work{};
    for (std::size_t run = 0; run < campaign.size(); ++run) {
        if (status.states[run] == RunState::running) work += estimates.of(run).likely / 2;
        if (status.states[run] == RunState::queued) work += estimates.of(run).likely;
    }
    return work / static_cast<double>(workers);
}

void print_json_status(const Campaign& campaign, const Status& status) {
    nlohmann::ordered_json json{{"format", 1}, {"total", campaign.size()}};
    for (std::size_t state = 0; state < run_state_names.size(); ++state) {
        json[std::string(run_state_names.at(state))] = status.count(static_cast<RunState>(state));
    }
    json["seconds_left"] = nullptr;
    if (const auto left = time_left(campaign, status)) json["seconds_left"] = left->count();
    auto& failures = json["failures"] = nlohmann::ordered_json::array();
    for (const auto& [number, cause] : status.causes) {
        const Run run = campaign.run(number);
        failures.push_back(
            {{"algorithm", run.algorithm}, {"instance", run.instance}, {"seed", run.seed}, {"cause", cause}});
    }
    fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void print_text_status(const Campaign& campaign, const Status& status) {
    fmt::print("{}", counted(campaign.size(), "run"));
    for (std::size_t state = 0; state < run_state_names.size(); ++state) {
        const std::size_t count = status.count(static_cast<RunState>(state));
        if (count == 0 && static_cast<RunState>(state) > RunState::failed) continue;
        fmt::print("{} {} {}", state == 0 ? ':' : ',', count, run_state_names.at(state));
    }
    fmt::print("\n");
    if (const auto left = time_left(campaign, status)) fmt::print("About {} left\n", in_words(*left));

    constexpr std::size_t most_causes = 20;
    const auto groups = status.runs_by_cause();
    for (std::size_t group = 0; group < std::min(groups.size(), most_causes); ++group) {
        const auto& [cause, runs] = groups[group];
        fmt::print("Failed: {}{}\n  {}\n", campaign.run(runs.front()).description(),
                   runs.size() > 1 ? fmt::format(", and {} more", runs.size() - 1) : "", cause);
    }
    if (groups.size() > most_causes)
        fmt::print("`status --json` has the other {} causes\n", groups.size() - most_causes);
}

}  // namespace

std::size_t print_status(const Campaign& campaign, StatusForm form) {
    const BatchStatus batch_status = batch_status_in(campaign.output);
    const Status status = status_of(campaign, batch_status);
    require_unchanged(campaign, read_manifest(campaign.output), status.under_way);
    if (status.count(RunState::unknown) > 0) fmt::print(stderr, "Note: {}\n", batch_status.queue_error);
    (form == StatusForm::json ? print_json_status : print_text_status)(campaign, status);
    return status.count(RunState::failed);
}

}  // namespace skd::campaigns
