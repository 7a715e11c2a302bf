#include <cstdlib>

#include <boost/filesystem/operations.hpp>

#include "embedded/job_sh.hpp"
#include "irace/runner/journal.hpp"
#include "irace/tune/commands.hpp"
#include "irace/tune/elites.hpp"
#include "irace/tune/race_progress.hpp"
#include "irace/tune/workers.hpp"
#include "solver/api/registry.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/experiment/slurm_calls.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/file_lock.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/threads.hpp"

namespace skd {
namespace {

constexpr int usual_slurm_cores = 8;

/// Finds now, by the shortest of runs, what would abort the race hours later.
void rehearse(const Tuning& tuning) {
    Configuration instant{parameter_table()};
    instant.set("time-limit", "0.001");
    for (const char* const list : {"train.txt", "test.txt"}) {
        static_cast<void>(tuning.evaluate({instant}, tuning.list(list), "checking instances"));
    }
}

/// A race that has begun keeps its answers, as under irace's own recovery. A new one must not rest on those
/// of a program that has changed since.
void settle_journal(const Tuning& tuning, const IraceVersions& irace) {
    const Path journal = tuning.folder() / "journal";
    if (!exists(tuning.folder() / "irace.Rdata")) {
        set_journal_build(journal, runner_build());
    } else if (irace.other_that_began_the_race) {
        fmt::print(stderr,
                   "This race began under irace {0}. irace {1} asks for other runs, so it starts again; "
                   "under {0} it would go on where it was.\n",
                   *irace.other_that_began_the_race, irace.installed);
    } else if (journal_build(journal) != runner_build()) {
        fmt::print(stderr,
                   "This race began under another build of skd, and goes on from its answers. "
                   "To start afresh, move irace.Rdata away.\n");
    }
}

void race(const Tuning& tuning) {
    RaceProgress progress;
    ProgressBar bar;
    run_irace(tuning, [&](std::string_view line) {
        const bool new_iteration = progress.read(line);
        if (new_iteration && !stderr_is_terminal()) fmt::print(stderr, "{}\n", progress.text());
        bar.show(progress.share(), progress.text());
    });
}

void submit(const Tuning& tuning, const CommandLine& line) {
    const auto cores =
        line.integer("jobs", 1, max_jobs).value_or(std::min(usual_slurm_cores, available_cores()));
    Arguments words{fmt::format("--cpus-per-task={}", cores)};
    for (const std::string& option : line.all("sbatch"))
        words.push_back(option.starts_with('-') ? option : "--" + option);
    words.insert(words.end(), {"job.sh", this_program().string()});
    // These would win over the script's own lines, and keep the job from requeueing itself.
    for (const char* const variable : {"SBATCH_SIGNAL", "SBATCH_NO_REQUEUE"}) unsetenv(variable);
    // One that is there may have the user's modules in it.
    if (const Path script = tuning.folder() / "job.sh"; !exists(script)) write_file(script, embedded::job_sh);
    fmt::print("Submitted job {}. Its output goes to {}.\n", sbatch(words, tuning.folder()),
               (tuning.folder() / "slurm.log").string());
}

Syntax run_syntax() {
    return {
        "skd-tune run DIR [flags]",
        "Runs irace, then tests the elites. After a kill it goes on where it was; a finished race is left "
        "alone.",
        {{"Flags",
          {jobs_flag(),
           {"slurm", "",
            fmt::format(
                "submit one job, which requeues itself at the time limit; by default on up to {} cores",
                usual_slurm_cores)},
           {"sbatch", "OPTION=VALUE", "for that job, such as partition=long or time=8:00:00", "", true}}}},
        1,
        1};
}

}  // namespace

void run_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(run_syntax(), arguments);
    if (!line) return;
    if (line->has("sbatch") && !line->has("slurm")) fail(Fault::bad_setting, "--sbatch needs --slurm");
    const Tuning tuning(*line);
    require_writable(tuning.mark_file());
    std::optional<FileLock> lock(
        std::in_place, tuning.mark_file(),
        fmt::format("the tuning in {} is running already", tuning.folder().string()));

    if (const auto elites = elites_if_finished(tuning); !elites.empty()) {
        fmt::print(stderr, "This race has finished already. To race again, move irace.Rdata away.\n");
        report_elites(tuning, elites);
        return;
    }
    const IraceVersions irace = irace_versions(tuning);
    settle_journal(tuning, irace);
    rehearse(tuning);
    if (line->has("slurm")) {
        lock.reset();
        submit(tuning, *line);
        return;
    }
    fmt::print(stderr, "Racing under irace {}; its output goes to {}.\n", irace.installed,
               (tuning.folder() / "irace.log").string());
    race(tuning);
    report_elites(tuning, final_elites(tuning));
}

}  // namespace skd
