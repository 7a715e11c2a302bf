#pragma once

#include "slurm/campaign/campaign.hpp"

namespace skd::campaigns {

struct Job {
    std::string name;
    std::string log;  // in the folder of submission
    Seconds time{};
    int megabytes = 0;
    std::vector<std::string> options;  // more of sbatch's
    std::string command;               // shell words
};

/// A script for sbatch that runs "${skd_job[@]}": the site's, or else ours.
class JobTemplate {
public:
    [[nodiscard]] static JobTemplate for_array(const SlurmSettings& settings);
    [[nodiscard]] static JobTemplate for_report(const SlurmSettings& settings);

    /// With the job's #SBATCH lines and its command after the template's own. The campaign's options win
    /// over the template's, and those over the time and memory that were derived.
    [[nodiscard]] std::string script_for(const Job& job) const;

private:
    JobTemplate(const SlurmSettings& settings, const char* file_name, std::string_view built_in);

    std::vector<std::string> options_;
    std::string header_;
    std::string body_;
};

}  // namespace skd::campaigns
