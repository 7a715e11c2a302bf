#include <nlohmann/json.hpp>

#include "slurm/commands/commands.hpp"
#include "slurm/running/forecast.hpp"
#include "slurm/store/pinning.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// With as many workers as there are now; nothing if there is none.
std::optional<Seconds> time_left(const Campaign& campaign, const Survey& survey) {
    const std::size_t workers = survey.count(RunState::running);
    if (workers == 0) return std::nullopt;
    const Forecast forecast(campaign, survey);
    Seconds work{};
    for (std::size_t run = 0; run < campaign.size(); ++run) {
        if (survey.states[run] == RunState::running) work += forecast.likely(run) / 2;
        if (survey.states[run] == RunState::queued) work += forecast.likely(run);
    }
    return work / static_cast<double>(workers);
}

void print_json_status(const Campaign& campaign, const Survey& survey) {
    nlohmann::ordered_json status{{"format", 1}, {"total", campaign.size()}};
    for (std::size_t state = 0; state < run_state_names.size(); ++state) {
        status[std::string(run_state_names.at(state))] = survey.count(static_cast<RunState>(state));
    }
    status["seconds_left"] = nullptr;
    if (const auto left = time_left(campaign, survey)) status["seconds_left"] = left->count();
    auto& failures = status["failures"] = nlohmann::ordered_json::array();
    for (const auto& [number, cause] : survey.causes) {
        const Run run = campaign.run(number);
        failures.push_back(
            {{"algorithm", run.algorithm}, {"instance", run.instance}, {"seed", run.seed}, {"cause", cause}});
    }
    fmt::print("{}\n", status.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void print_text_status(const Campaign& campaign, const Survey& survey) {
    fmt::print("{}", counted(campaign.size(), "run"));
    for (std::size_t state = 0; state < run_state_names.size(); ++state) {
        const std::size_t count = survey.count(static_cast<RunState>(state));
        if (count == 0 && static_cast<RunState>(state) > RunState::failed) continue;
        fmt::print("{} {} {}", state == 0 ? ':' : ',', count, run_state_names.at(state));
    }
    fmt::print("\n");
    if (const auto left = time_left(campaign, survey)) fmt::print("About {} left\n", in_words(*left));

    constexpr std::size_t most_causes = 20;
    const auto groups = survey.runs_by_cause();
    for (std::size_t group = 0; group < std::min(groups.size(), most_causes); ++group) {
        const auto& [cause, runs] = groups[group];
        const Run first = campaign.run(runs.front());
        fmt::print("Failed: {} on {}, seed {}{}\n  {}\n", first.algorithm, first.instance, first.seed,
                   runs.size() > 1 ? fmt::format(", and {} more", runs.size() - 1) : "", cause);
    }
    if (groups.size() > most_causes)
        fmt::print("`status --json` has the other {} causes\n", groups.size() - most_causes);
}

}  // namespace

std::size_t print_status(const Campaign& campaign, StatusForm form) {
    const Layout layout{campaign.output};
    const BatchActivity activity = activity_in(layout);
    const Survey survey = survey_of(campaign, activity);
    require_same_meanings(campaign, read_manifest(layout), survey.under_way);
    if (survey.count(RunState::unknown) > 0) fmt::print(stderr, "Note: {}\n", activity.queue_error);
    (form == StatusForm::json ? print_json_status : print_text_status)(campaign, survey);
    return survey.count(RunState::failed);
}

}  // namespace skd::campaigns
