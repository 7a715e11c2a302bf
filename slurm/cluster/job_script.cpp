#include "slurm/cluster/job_script.hpp"

#include <cmath>
#include <iomanip>
#include <ranges>
#include <sstream>

#include <boost/algorithm/string/erase.hpp>
#include <boost/filesystem/operations.hpp>

#include "embedded/array_sbatch.hpp"
#include "embedded/report_sbatch.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"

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

std::vector<std::string> directive_words(std::string_view header) {
    std::vector<std::string> words;
    for (LineReader reader(header, ""); reader.advance();) {
        if (!reader.line().starts_with("#SBATCH")) continue;
        for (const std::string_view word : reader.words() | std::views::drop(1)) {
            if (word.starts_with('#')) break;
            std::erase_if(words.emplace_back(word),
                          [](char letter) { return letter == '"' || letter == '\''; });
        }
    }
    return words;
}

std::optional<std::string> variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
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
    if (settings.templates && !is_directory(*settings.templates))
        fail(Fault::bad_input, "the templates' folder {} is not there", settings.templates->string());
    if (settings.templates && exists(*settings.templates / file_name)) {
        const Path file = *settings.templates / file_name;
        text = boost::erase_all_copy(read_text(file), "\r");
        if (!text.starts_with("#!") ||
            text.find("\"${skd_job[@]}\"", header_size(text)) == std::string::npos) {
            fail(Fault::bad_input, "{} must begin with #!/bin/bash and run \"${{skd_job[@]}}\"",
                 file.string());
        }
    }
    header_ = trimmed(std::string_view(text).substr(0, header_size(text)));
    body_ = text.substr(header_size(text));
}

std::optional<std::string> JobTemplate::asked(std::string_view name, std::string_view letter) const {
    std::vector<std::string> words = directive_words(header_);
    words.insert(words.end(), options_.begin(), options_.end());
    std::optional<std::string> value;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (word == name || (word == letter && !letter.empty())) {
            if (index + 1 < words.size()) value = words[index + 1];
        } else if (word.starts_with(fmt::format("{}=", name))) {
            value = word.substr(name.size() + 1);
        } else if (!letter.empty() && word.starts_with(letter)) {
            value = word.substr(letter.size());
        }
    }
    return value;
}

std::string JobTemplate::cluster() const {
    const std::string inherited =
        variable("SLURM_CLUSTERS").value_or(variable("SBATCH_CLUSTERS").value_or(""));
    std::string name = asked("--clusters", "-M").value_or(asked("--cluster").value_or(inherited));
    if (name == "all" || name.find(',') != std::string::npos) {
        fail(Fault::bad_input,
             "the report cannot wait for jobs on several clusters ({}); choose one with "
             "slurm: {{options: [--clusters=NAME]}}",
             name);
    }
    return name;
}

std::string JobTemplate::partitions() const {
    return asked("--partition", "-p").value_or(variable("SBATCH_PARTITION").value_or(""));
}

std::optional<std::string> JobTemplate::time() const { return asked("--time", "-t"); }

std::vector<std::string> JobTemplate::options_for(const Job& job) const {
    const std::string minutes = fmt::format("{:.0f}", std::ceil(job.time.count() / 60));
    std::vector<std::string> options{fmt::format("--time={}", time().value_or(minutes))};
    if (job.threads) options.push_back(fmt::format("--cpus-per-task={}", *job.threads));
    if (const std::string names = partitions(); !names.empty())
        options.push_back(fmt::format("--partition={}", names));
    if (job.megabytes && !asked("--mem") && !asked("--mem-per-cpu") && !asked("--mem-per-gpu"))
        options.push_back(fmt::format("--mem={}M", *job.megabytes));
    std::ranges::copy_if(options_, std::back_inserter(options),
                         [&](const std::string& option) { return std::ranges::count(options, option) == 0; });
    // Last, because workers, `status` and `cancel` depend on them.
    if (!job.array.empty()) options.push_back(fmt::format("--array={}", job.array));
    options.push_back(fmt::format("--job-name={}", job.name));
    options.push_back(fmt::format("--output={}", job.log));
    return options;
}

std::string JobTemplate::script_for(const Job& job) const {
    std::string directives;
    for (const std::string& option : options_for(job)) directives += directive(option);
    return fmt::format("{}\n\n# From skd-campaign submit:\n{}skd_job=({})\n{}", header_, directives,
                       job.command, body_);
}

}  // namespace skd::campaigns
