#include <cstdlib>

#include <boost/filesystem/operations.hpp>

#include "embedded/job_sh.hpp"
#include "irace/runner/journal.hpp"
#include "irace/tune/commands.hpp"
#include "irace/tune/progress.hpp"
#include "irace/tune/report.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/experiment/slurm_calls.hpp"
#include "solver/support/file_lock.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/threads.hpp"

namespace skd {
namespace {

constexpr int usual_slurm_cores = 8;

/// Finds now, by the shortest of runs, what would abort the race hours later.
void try_every_instance(const Tuning& tuning) {
    Configuration instant{parameter_table()};
    instant.set("time-limit", "0.001");
    for (const char* const list : {"train.txt", "test.txt"}) {
        static_cast<void>(tuning.evaluate({instant}, tuning.list(list), "checking instances"));
    }
}

/// irace writes irace.Rdata from its first iteration on. Under a time budget it makes runs before that, to
/// estimate their length, and a race that was killed then has only a log.
bool has_begun(const Tuning& tuning) {
    if (exists(tuning.folder() / "irace.Rdata")) return true;
    const Path log = tuning.folder() / "irace.log";
    return exists(log) && read_bytes(log).find("Iteration 1 ") == std::string::npos;
}

/// A race that has begun keeps its answers, as under irace's own recovery. A new one must not rest on those
/// of a program that has changed since.
void settle_journal(const Tuning& tuning, const IraceVersions& irace) {
    const Path journal = tuning.folder() / "journal";
    if (!has_begun(tuning) || !journal_build(journal)) {
        set_journal_build(journal, runner_build());
    } else if (irace.other_that_began_the_race) {
        fmt::print(stderr,
                   "This race began under irace {0}. irace {1} asks for other runs, so it starts again; "
                   "under {0} it would go on where it was.\n",
                   *irace.other_that_began_the_race, irace.installed);
    } else if (journal_build(journal) != runner_build()) {
        fmt::print(stderr,
                   "This race began under another build of skd, and goes on from its answers. "
                   "To start afresh, move irace.Rdata and irace.log away.\n");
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
    const Flag slurm{"slurm", "",
                     fmt::format("submit the tuning as one Slurm job, which requeues itself at its time "
                                 "limit, on --jobs cores or else up to {} (default: run here)",
                                 usual_slurm_cores)};
    const Flag sbatch{"sbatch", "OPTION=VALUE",
                      "an option of sbatch for the job that --slurm submits, such as partition=long or "
                      "time=8:00:00 (default: none)",
                      "", true};
    return {"skd-tune run DIR [flags]",
            "Runs irace on the tuning in DIR, then tests the elites, which are its best configurations.\n"
            "After a kill it goes on where it was. A finished race is not run again.",
            {{"Flags", {jobs_flag(), slurm, sbatch}}},
            1,
            1};
}

}  // namespace

void run_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(run_syntax(), arguments);
    if (!line) return;
    if (line->has("sbatch") && !line->has("slurm")) fail(Fault::bad_setting, "--sbatch needs --slurm");
    const Tuning tuning(*line);
    require_writable(tuning.format_file());
    std::optional<FileLock> lock(
        std::in_place, tuning.format_file(),
        fmt::format("the tuning in {} is running already", tuning.folder().string()));

    if (const auto elites = elites_if_finished(tuning); !elites.empty()) {
        fmt::print(stderr, "This race has finished already. To race again, move irace.Rdata away.\n");
        report_elites(tuning, elites);
        return;
    }
    const IraceVersions irace = irace_versions(tuning);
    settle_journal(tuning, irace);
    try_every_instance(tuning);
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

void elites_command(const Arguments& arguments) {
    const Syntax syntax{
        "skd-tune elites DIR [flags]",
        "Compares the elites of the finished tuning in DIR with the defaults on the test instances, and\n"
        "writes each elite to DIR/elites as a config file. Test runs are made once, and remembered.",
        {{"Flags", {jobs_flag()}}},
        1,
        1};
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    const Tuning tuning(*line);
    report_elites(tuning, final_elites(tuning));
}

}  // namespace skd
