#include "slurm/cluster/packing.hpp"

#include <doctest/doctest.h>

#include "solver/support/random.hpp"
#include "tests/helpers/failure.hpp"

namespace skd::campaigns {
namespace {

std::vector<RunTime> equal_runs(std::size_t count, double seconds) {
    return {count, {Seconds(seconds), Seconds(2 * seconds)}};
}

}  // namespace

TEST_CASE("short runs share a task, and long ones have their own") {
    CHECK(pack(equal_runs(14, 10), {}, {}).task_sizes == std::vector<std::size_t>{6, 6, 2});
    CHECK(pack(equal_runs(14, 10), {}, {}).task_time == Seconds(6 * 20 + 120));
    CHECK(pack(equal_runs(3, 600), {}, {}).task_sizes == std::vector<std::size_t>{1, 1, 1});
    CHECK(pack(equal_runs(5, 600), {.runs_per_task = 2}, {}).task_sizes == std::vector<std::size_t>{2, 2, 1});
}

TEST_CASE("100,000 runs fit a default Slurm") {
    const Packing packing = pack(equal_runs(100'000, 10), {}, {});
    CHECK(packing.packed == 100'000);
    CHECK(packing.task_sizes.size() == 1000);
    CHECK(packing.arrays() == 1);
}

TEST_CASE("packing keeps every limit, and leaves runs over only for the partition's time") {
    Random random(6);
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<RunTime> runs;
        for (int left = random.between(1, 400); left > 0; --left)
            runs.push_back(equal_runs(1, random.between(1, 200)).front());
        SlurmSettings settings{.max_tasks = random.between(1, 60)};
        if (random.chance(0.3)) settings.runs_per_task = random.between(1, 9);
        ClusterLimits limits{static_cast<std::size_t>(random.between(1, 9)),
                             static_cast<std::size_t>(random.between(2, 200))};
        const bool timed = random.chance(0.5);
        if (timed) limits.longest_job = Seconds(random.between(600, 3000));

        const Packing packing = pack(runs, settings, limits);
        CHECK(packing.task_sizes.size() <= std::min<std::size_t>(settings.max_tasks, limits.free_jobs - 1));
        CHECK(packing.task_time <= limits.longest_job);
        CHECK((timed || packing.packed == runs.size()));
        std::size_t next = 0;
        for (const std::size_t size : packing.task_sizes) {
            Seconds needed{};
            for (const std::size_t end = next + size; next < end; ++next) needed += runs[next].at_most;
            CHECK(size > 0);
            CHECK(needed < packing.task_time);
        }
        CHECK(next == packing.packed);
    }
}

TEST_CASE("a run that no job could hold, and a full queue, are refused") {
    CHECK(test::failure_of([] {
              return pack(equal_runs(1, 700), {}, {.longest_job = Seconds(600)});
          }).message == "a run needs 700 s, and a job may last 600 s");
    CHECK(test::failure_of([] { return pack(equal_runs(1, 1), {}, {.free_jobs = 1}); }).fault ==
          Fault::bad_input);
}

TEST_CASE("a run is not refused on a guess") {
    const std::vector<RunTime> runs(2, {Seconds(700), Seconds(3500), true});
    CHECK(pack(runs, {}, {.longest_job = Seconds(600)}).task_sizes == std::vector<std::size_t>{1, 1});
}

TEST_CASE("Slurm's times are read") {
    CHECK(parse_slurm_time("30:00") == Seconds(1800));
    CHECK(parse_slurm_time("2-03:00:05") == Seconds(2 * 86'400 + 3 * 3600 + 5));
    CHECK(parse_slurm_time("30") == Seconds(1800));
    CHECK(parse_slurm_time("2:00:00") == Seconds(7200));
    CHECK(parse_slurm_time("1-12") == Seconds(36 * 3600));
    CHECK(parse_slurm_time("1-0:30") == Seconds(86'400 + 1800));
    for (const char* const text : {"infinite", "0", "", "1:2:3:4"}) CHECK_FALSE(parse_slurm_time(text));
}

}  // namespace skd::campaigns
