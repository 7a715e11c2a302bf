#include "slurm/cluster/job_script.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

#include <boost/algorithm/string/erase.hpp>
#include <boost/filesystem/operations.hpp>

#include "embedded/array_sbatch.hpp"
#include "embedded/report_sbatch.hpp"
#include "solver/io/text.hpp"
#include "solver/io/text_file.hpp"
#include "solver/model/errors.hpp"

namespace skd::campaigns {
namespace {

/// sbatch has its own rules for quotes, and no shell reads these lines.
std::string directive(const std::string& option) {
    if (option.find_first_of(" \t\"'\\#") == std::string::npos) return fmt::format("#SBATCH {}\n", option);
    std::ostringstream line;
    line << "#SBATCH " << std::quoted(option) << '\n';
    return line.str();
}

/// Up to the end of the last directive, or of the #! line. sbatch reads no directive after a command.
std::size_t header_size(std::string_view script) {
    std::size_t size = 0;
    for (LineReader reader(script, ""); reader.advance() && reader.line().starts_with('#');) {
        if (size == 0 || reader.line().starts_with("#SBATCH")) size = script.size() - reader.rest().size();
    }
    return size;
}

}  // namespace

JobTemplate JobTemplate::for_array(const SlurmSettings& settings) {
    return {settings, "array.sbatch", embedded::array_sbatch};
}

JobTemplate JobTemplate::for_report(const SlurmSettings& settings) {
    JobTemplate script(settings, "report.sbatch", embedded::report_sbatch);
    // The campaign's time and memory are those of its tasks.
    std::erase_if(script.options_, [](const std::string& option) {
        return option.starts_with("--time=") || option.starts_with("--mem=");
    });
    return script;
}

JobTemplate::JobTemplate(const SlurmSettings& settings, const char* file_name, std::string_view built_in)
    : options_(settings.options) {
    std::string text(built_in);
    if (settings.templates && exists(*settings.templates / file_name)) {
        const Path file = *settings.templates / file_name;
        text = boost::erase_all_copy(read_text(file), "\r");
        if (!text.starts_with("#!") ||
            text.find("\"${skd_job[@]}\"", header_size(text)) == std::string::npos) {
            fail(ExitCode::bad_input, "{} must begin with #!/bin/bash and run \"${{skd_job[@]}}\"",
                 file.string());
        }
    }
    header_ = trimmed(std::string_view(text).substr(0, header_size(text)));
    body_ = text.substr(header_size(text));
}

std::string JobTemplate::script_for(const Job& job) const {
    std::string asked;
    for (const std::string& option : options_) asked += directive(option);
    const auto is_set = [&](std::string_view option) {
        return (header_ + '\n' + asked).find(fmt::format("\n#SBATCH {}", option)) != std::string::npos;
    };
    std::string derived;
    if (!is_set("--time=") && !is_set("--time ") && !is_set("-t")) {
        derived += directive(fmt::format("--time={:.0f}", std::ceil(job.time.count() / 60)));
    }
    if (!is_set("--mem=") && !is_set("--mem ") && !is_set("--mem-per"))
        derived += directive(fmt::format("--mem={}M", job.megabytes));
    for (const std::string& option : job.options) derived += directive(option);
    // Last, because `status` and `cancel` depend on them.
    const std::string names =
        directive(fmt::format("--job-name={}", job.name)) + directive(fmt::format("--output={}", job.log));
    return fmt::format("{}\n\n# From skd-campaign submit:\n{}{}{}skd_job=({})\n{}", header_, derived, asked,
                       names, job.command, body_);
}

}  // namespace skd::campaigns
