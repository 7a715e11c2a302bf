#include <fstream>

#include <boost/interprocess/sync/file_lock.hpp>

#include "embedded/job_sh.hpp"
#include "irace/tune/commands.hpp"
#include "irace/tune/elites.hpp"
#include "irace/tune/race_progress.hpp"
#include "irace/tune/workers.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/io/output_file.hpp"
#include "solver/io/parallel.hpp"
#include "solver/io/slurm_calls.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

constexpr int usual_slurm_cores = 8;

/// Finds now, by the shortest of runs, what would abort the race hours later.
void rehearse(const Tuning& tuning) {
    Configuration instant;
    instant.set("time-limit", "0.001");
    for (const char* const list : {"train.txt", "test.txt"}) {
        static_cast<void>(tuning.evaluate({instant}, tuning.list(list), "checking instances"));
    }
}

void race(const Tuning& tuning) {
    std::ofstream log((tuning.folder() / "irace.log").string());
    RaceProgress progress;
    ProgressBar bar;
    static_cast<void>(tuning.ask_r({"race", std::to_string(tuning.workers())}, [&](std::string_view line) {
        log << line << '\n' << std::flush;
        const bool new_iteration = progress.read(line);
        if (new_iteration && !stderr_is_terminal()) fmt::print(stderr, "{}\n", progress.text());
        if (progress.share() > 0) bar.show(progress.share(), progress.text());
    }));
}

void submit(const Tuning& tuning, const CommandLine& line) {
    const auto cores =
        line.integer("jobs", 1, max_jobs).value_or(std::min(usual_slurm_cores, available_cores()));
    Arguments words{fmt::format("--cpus-per-task={}", cores)};
    for (const std::string& option : line.all("sbatch"))
        words.push_back(option.starts_with('-') ? option : "--" + option);
    words.insert(words.end(), {"job.sh", this_program().string()});
    write_file(tuning.folder() / "job.sh", embedded::job_sh);
    fmt::print("Submitted job {}. Its output goes to {}.\n", sbatch(words, tuning.folder()),
               (tuning.folder() / "slurm.log").string());
}

}  // namespace

void run_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-tune run DIR [flags]",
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
         1},
        arguments);
    if (!line) return;
    if (line->has("sbatch") && !line->has("slurm")) fail(ExitCode::usage, "--sbatch needs --slurm");
    const Tuning tuning(*line);
    require_writable(tuning.mark_file());
    boost::interprocess::file_lock lock(tuning.mark_file().c_str());
    if (!lock.try_lock())
        fail(ExitCode::cannot_write, "the tuning in {} is running already", tuning.folder().string());

    if (const auto elites = tuning.elites(); !elites.empty()) {
        fmt::print(stderr, "This race has finished already, and is left as it is.\n");
        report_elites(tuning, elites);
        return;
    }
    const std::string version = tuning.irace_version();
    rehearse(tuning);
    if (line->has("slurm")) {
        lock.unlock();
        submit(tuning, *line);
        return;
    }
    fmt::print(stderr, "Racing under irace {}; its output goes to {}.\n", version,
               (tuning.folder() / "irace.log").string());
    race(tuning);
    report_elites(tuning, tuning.final_elites());
}

}  // namespace skd
