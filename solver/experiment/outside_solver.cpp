#include "solver/experiment/outside_solver.hpp"

#include <csignal>
#include <cstring>

#include <boost/filesystem/operations.hpp>

#include "solver/formats/results/sol_file.hpp"
#include "solver/formats/results/solution_check.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

std::string limit_or_null(Duration limit) {
    return limit >= unlimited_time ? "null" : std::to_string(limit.steps());
}

/// A JSON list with an item for each site.
template <class Item>
std::string list_by_site(const Instance& instance, Item item) {
    std::string list = "[";
    for (Node node = 0; node < instance.nodes(); ++node) {
        fmt::format_to(std::back_inserter(list), "{}{}", node == 0 ? "" : ",", item(node));
    }
    return list += ']';
}

template <class Arc>
void write_arcs(OutputFile& file, std::string_view key, const Instance& instance, Arc arc) {
    file.write(fmt::format(",\n\"{}\":[", key));
    for (Node from = 0; from < instance.nodes(); ++from) {
        file.write(from == 0 ? "\n" : ",\n");
        file.write(list_by_site(instance, [&](Node to) { return arc(from, to).steps(); }));
    }
    file.write("]");
}

/// Writes {problem}: the instance in whole steps, whatever the format, rounding and options of its file.
void write_problem(const Path& path, const Instance& instance) {
    const Fleet& fleet = instance.fleet();
    OutputFile file(path);
    file.write(
        fmt::format(R"({{"format":1,"steps_per_unit":{},"capacity":{},"max_vehicles":{},"max_route_time":{})",
                    instance.conventions().steps_per_unit, fleet.capacity.steps(),
                    fleet.max_vehicles ? std::to_string(*fleet.max_vehicles) : "null",
                    limit_or_null(fleet.max_route_time)));
    file.write(",\n\"sites\":");
    file.write(list_by_site(instance, [&](Node node) {
        const Site& site = instance.site(node);
        return fmt::format(R"({{"x":{},"y":{},"demand":{},"ready":{},"due":{},"service":{}}})",
                           site.location.x, site.location.y, site.demand.steps(), site.ready.steps(),
                           limit_or_null(site.due), site.service.steps());
    }));
    write_arcs(file, "costs", instance, [&](Node from, Node to) { return instance.cost(from, to); });
    write_arcs(file, "times", instance, [&](Node from, Node to) { return instance.travel(from, to); });
    file.write("}\n");
    file.commit();
}

class ScratchFolder {
public:
    ScratchFolder() { make_folder(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        boost::system::error_code ignored;
        remove_all(path_, ignored);
    }

    [[nodiscard]] std::string file(const char* name) const { return (path_ / name).string(); }

private:
    Path path_ = absolute(boost::filesystem::temp_directory_path() /
                          boost::filesystem::unique_path("skd-run-%%%%%%%%%%%%"));
};

std::vector<Solution> solutions_in(const Path& file, const Instance& instance) {
    if (!exists(file)) fail(Fault::bad_input, "the command wrote nothing to {{output}}");
    const std::string text = read_text(file);
    const std::string source = "the command's output";
    if (looks_like_sol(text)) return {checked_solution(instance, parse_sol(text, source), source)};
    return checked_solutions(instance, parse_result(text, source, Routes::read), source);
}

std::string cause_of(const Outcome& outcome) {
    if (outcome.stopped) return "stopped, a minute after twice its time limit";
    std::string cause = fmt::format("exit code {}", outcome.exit_code);
    if (const int signal = outcome.exit_code - 128; signal > 0 && signal < SIGRTMIN) {
        cause = fmt::format("signal {} ({}{})", signal, strsignal(signal),
                            signal == SIGKILL ? ", perhaps for lack of memory" : "");
    }
    std::string_view last_line;
    for (LineReader reader(outcome.errors, ""); reader.advance();) last_line = reader.line();
    return last_line.empty() ? cause : fmt::format("{}: {:.500}", cause, last_line);
}

}  // namespace

std::string fill_placeholders(std::string_view pattern, const NamedValues& values) {
    return fill_template(pattern, {values.begin(), values.end()}, "{", "}");
}

Path located(const std::string& text, const Path& folder) {
    const char* const home = std::getenv("HOME");
    if (text.starts_with("~/") && home != nullptr && !exists(folder / "~"))
        return Path(home) / text.substr(2);
    return absolute(Path(text), folder);
}

std::string OutsideSolver::program() const {
    const std::string name = fill_placeholders(command.front(), settings);
    return name.find('/') == std::string::npos ? name : located(name, folder).string();
}

Result OutsideSolver::solve(const Instance& instance, NamedValues values, const Deadline& deadline) const {
    Result result{{.instance = record_of(instance), .seed = std::stoull(values.at("seed"))}};
    for (const auto& [name, text] : settings) result.record.parameters.push_back({name, text});
    result.record.parameters.push_back({"command", shell_line(command)});

    const ScratchFolder scratch;
    values.insert(settings.begin(), settings.end());
    values.insert({{"problem", scratch.file("problem.json")},
                   {"output", scratch.file("output.json")},
                   {"threads", "1"}});
    Command call{.directory = folder, .deadline = deadline};
    for (const std::string& word : command) {
        if (word.find("{problem}") != std::string::npos) write_problem(values.at("problem"), instance);
        call.words.push_back(fill_placeholders(word, values));
    }
    call.words.front() = program();

    const Stopwatch stopwatch;
    const Outcome outcome = run_process(call);
    result.record.time = stopwatch.elapsed();
    if (!outcome.succeeded()) throw ProgramFailure(outcome);
    result.solutions = non_dominated(
        solutions_in(values.at("output"), instance),
        [&](const Solution& solution) { return in_units(solution.objectives(), instance.conventions()); });
    return result;
}

ProgramFailure::ProgramFailure(const Outcome& outcome)
    : Error(Fault::no_solution, cause_of(outcome)),
      interrupted_(!outcome.stopped &&
                   (outcome.exit_code == 128 + SIGTERM || outcome.exit_code == 128 + SIGINT)) {}

}  // namespace skd
