#include "slurm/cluster/job_script.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/failure.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace skd::campaigns {

TEST_CASE("the campaign's options win over the template's, and those over what is derived") {
    using Words = std::vector<std::string>;
    const Job job{.name = "n", .log = "l", .time = Seconds(61), .megabytes = 600, .array = "0-3"};
    CHECK(JobTemplate::for_array({.options = {"--partition=a", "--array=9"}}).options_for(job) ==
          Words{"--time=2", "--partition=a", "--mem=600M", "--array=9", "--array=0-3", "--job-name=n",
                "--output=l"});

    const test::ScratchFolder site;
    const Path file =
        site.write("array.sbatch",
                   "#!/bin/bash\n#SBATCH -plong --time 90  # -t 5\n#SBATCH --time-min=1 -M \"far\"\n"
                   "#SBATCH --mem-per-cpu=1G\n\"${skd_job[@]}\"\n");
    const JobTemplate own = JobTemplate::for_array({.templates = file.parent_path()});
    CHECK(own.options_for(job) ==
          Words{"--time=90", "--partition=long", "--array=0-3", "--job-name=n", "--output=l"});
    CHECK(own.cluster() == "far");
    CHECK(JobTemplate::for_array({.options = {"--time=5"}, .templates = site.path()}).time() == "5");
}

TEST_CASE("several clusters are refused") {
    CHECK(test::failure_of([] {
              return JobTemplate::for_array({.options = {"--clusters=a,b"}}).cluster();
          }).fault == Fault::bad_input);
}

}  // namespace skd::campaigns
