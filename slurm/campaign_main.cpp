#include <boost/filesystem/exception.hpp>

#include "slurm/campaign/campaign_file.hpp"
#include "slurm/commands/commands.hpp"
#include "slurm/report/report.hpp"
#include "slurm/running/worker.hpp"
#include "solver/cli/command_line.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"

namespace skd::campaigns {
namespace {

constexpr std::string_view plan_help = "check a campaign file, and show its runs, core-hours and Slurm jobs";
constexpr std::string_view run_help = "do a campaign's remaining runs on this machine, then write the report";
constexpr std::string_view submit_help = "queue a campaign's remaining runs on Slurm, then its report";
constexpr std::string_view status_help = "count a campaign's runs that are done, running, queued and failed";
constexpr std::string_view cancel_help =
    "stop a campaign's Slurm jobs and local runs; finished runs are kept";
constexpr std::string_view report_help =
    "write the web page, tables and figures of a campaign's finished runs";
constexpr std::string_view work_help =
    "do one task of a Slurm array; the scripts that `submit` writes call this";

std::optional<CommandLine> campaign_line(std::string_view name, std::string_view help,
                                         const Arguments& arguments, const std::vector<Flag>& flags = {}) {
    Syntax syntax{fmt::format("skd-campaign {} CAMPAIGN.yaml{}", name, flags.empty() ? "" : " [flags]"),
                  std::string(help),
                  {},
                  1,
                  1};
    if (!flags.empty()) syntax.groups.push_back({"Flags", flags});
    return CommandLine::parse(syntax, arguments);
}

std::size_t whole_number(std::string_view name, std::string_view text, std::int64_t low, std::int64_t high) {
    return static_cast<std::size_t>(Parameter{name, "", Count{low, high}}.parse(text).number);
}

Share share_in(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos)
        fail(Fault::bad_setting, "--share is of the form 3/10, not '{}'", text);
    const std::size_t count = whole_number("N in --share I/N", text.substr(slash + 1), 1, 1'000'000);
    return {whole_number("I in --share I/N", text.substr(0, slash), 1, static_cast<std::int64_t>(count)),
            count};
}

/// For a command that runs nothing, and so can do without the files that the campaign names.
Campaign recall_campaign(const Path& file) {
    return read_campaign(file, read_inputs(output_of_campaign(file)));
}

void plan_command(const Arguments& arguments) {
    if (const auto line = campaign_line("plan", plan_help, arguments))
        plan_campaign(read_campaign(line->operands()[0]));
}

void run_command(const Arguments& arguments) {
    const auto line = campaign_line(
        "run", run_help, arguments,
        {{"jobs", "N", "the number of runs to do at a time (default: as many as this machine's cores allow)"},
         {"share", "I/N",
          "divide the campaign's runs into N equal shares, do only share number I, and write no report "
          "(default: do all runs)"},
         {"no-report", "", "do not write the report after the runs (default: write it)"}});
    if (!line) return;
    const Share share = share_in(line->text("share").value_or("1/1"));
    const auto jobs = line->integer("jobs", 1, 4096);
    const Campaign campaign = read_campaign(line->operands()[0]);
    const int workers = jobs ? static_cast<int>(*jobs) : std::max(1, available_cores() / campaign.threads());
    if (!run_campaign(campaign, workers, share)) {
        fmt::print(stderr, "Stopped. The same command goes on from here.\n");
        return;
    }
    const std::size_t failed = print_status(campaign, StatusForm::text);
    if (!line->has("share") && !line->has("no-report")) write_report(campaign);
    if (failed > 0)
        fail(Fault::no_solution, "{} failed; the same command tries again", counted(failed, "run"));
}

void submit_command(const Arguments& arguments) {
    if (const auto line = campaign_line("submit", submit_help, arguments))
        submit_campaign(read_campaign(line->operands()[0]));
}

void status_command(const Arguments& arguments) {
    const auto line = campaign_line(
        "status", status_help, arguments,
        {{"json", "", "print the counts and every failure as one JSON object (default: text)"}});
    if (line)
        print_status(recall_campaign(line->operands()[0]),
                     line->has("json") ? StatusForm::json : StatusForm::text);
}

void cancel_command(const Arguments& arguments) {
    if (const auto line = campaign_line("cancel", cancel_help, arguments))
        cancel_campaign(output_of_campaign(line->operands()[0]));
}

void report_command(const Arguments& arguments) {
    const auto line = campaign_line("report", report_help, arguments);
    if (!line) return;
    const Campaign campaign = recall_campaign(line->operands()[0]);
    campaign.print_notes();
    write_report(campaign);
}

void work_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-campaign work BATCH_FOLDER TASK", std::string(work_help), {}, 2, 2}, arguments);
    if (line)
        work_on_task(line->operands()[0], whole_number("the task", line->operands()[1], 0, 1'000'000'000));
}

void dispatch(const Arguments& arguments) try {
    run_subcommand("skd-campaign",
                   {{"plan", plan_help, plan_command},
                    {"run", run_help, run_command},
                    {"submit", submit_help, submit_command},
                    {"status", status_help, status_command},
                    {"cancel", cancel_help, cancel_command},
                    {"report", report_help, report_command},
                    {"work", work_help, work_command},
                    {"solve", "do one run of a campaign; `run` and `work` call this", solve_for_worker}},
                   arguments);
} catch (const boost::filesystem::filesystem_error& error) {
    fail(Fault::cannot_write, "cannot use {}: {}", error.path1().string(), error.code().message());
}

}  // namespace
}  // namespace skd::campaigns

int main(int argc, char** argv) {
    return skd::run_program(argc, argv, skd::campaigns::dispatch, skd::SettingsAre::yaml_keys);
}
