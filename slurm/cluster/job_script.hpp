#pragma once

#include "slurm/campaign/campaign.hpp"

namespace skd::campaigns {

/// What skd-campaign asks of Slurm for one job. A campaign or a template may ask for other time or memory.
struct Job {
    std::string name;
    std::string log;  // in the folder of submission
    Seconds time{};
    std::optional<int> megabytes;
    std::optional<int> threads;
    std::string array;    // its tasks, as sbatch takes them; empty for a single job
    std::string command;  // shell words
};

/// A script for sbatch that runs "${skd_job[@]}": the one in the campaign's `templates` folder, or else the
/// built-in one.
class JobTemplate {
public:
    /// Both fail with Fault::bad_input if the folder is absent, or if its script does not run the job.
    [[nodiscard]] static JobTemplate for_array(const SlurmSettings& settings);
    [[nodiscard]] static JobTemplate for_report(const SlurmSettings& settings);

    /// What the campaign asks for, or else the template, or else sbatch's variables. Empty if none does.
    [[nodiscard]] std::string cluster() const;
    [[nodiscard]] std::string partitions() const;
    /// What the campaign or the template asks for, in place of a derived limit.
    [[nodiscard]] std::optional<std::string> time() const;

    /// The job's options for sbatch's command line, where they win over its variables; in a script they would
    /// lose.
    [[nodiscard]] std::vector<std::string> options_for(const Job& job) const;
    /// The template, with those options and the job's command after its own #SBATCH lines.
    [[nodiscard]] std::string script_for(const Job& job) const;

private:
    JobTemplate(const SlurmSettings& settings, const char* file_name, std::string_view built_in);

    [[nodiscard]] std::optional<std::string> asked(std::string_view name, std::string_view letter = {}) const;

    std::vector<std::string> options_;
    std::string header_;
    std::string body_;
};

}  // namespace skd::campaigns
