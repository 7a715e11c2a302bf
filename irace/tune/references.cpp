#include "irace/tune/references.hpp"

#include <set>

#include <boost/filesystem/directory.hpp>

#include "solver/config/parameter_table.hpp"
#include "solver/config/run.hpp"
#include "solver/io/front_file.hpp"
#include "solver/model/errors.hpp"

namespace skd {

Front search_reference(const Instance& instance, const Configuration& base) {
    const RunSettings budget = base.resolve(instance).settings.run;
    Configuration configuration;
    for (const std::string_view name : {"objective", "threads"}) {
        configuration.set(name, base.value(find_parameter(name)));
    }
    configuration.set("iterations", std::to_string(reference_effort * budget.iterations));
    if (budget.time_limit > 0)
        configuration.set("time-limit", fmt::format("{}", reference_effort * budget.time_limit));
    Front front;
    for (const Solution& solution : run(instance, configuration).solutions) {
        front.push_back(in_units(solution.objectives(), instance.conventions()));
    }
    return front;
}

Front given_reference(const Path& folder, const TuningInstance& instance) {
    std::set<Path> files;
    boost::system::error_code ignored;
    for (const auto& entry : boost::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().stem() == instance.source.stem()) files.insert(entry.path());
    }
    if (files.size() != 1) {
        fail(ExitCode::bad_input, "expected one front named {}.* in {}, found {}",
             instance.source.stem().string(), folder.string(), files.size());
    }
    return read_front(*files.begin());
}

}  // namespace skd
