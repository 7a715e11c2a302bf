#include <fstream>
#include <sstream>

#include <boost/filesystem/operations.hpp>

#include "generator/tuning_set.hpp"
#include "solver/cli/command_line.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/neuopt/search/uniform_set.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

struct GeneratedFile {
    Path path;
    std::string text;
};

Flag force_flag() { return {"force", "", "replace files that exist and differ"}; }

FlagGroup common_flags(const Flag& output) {
    return {"Flags",
            {output,
             force_flag(),
             {"customers", "N", "customers in an instance (default 100)"},
             {"seed", "S", "the same seed gives the same bytes on any machine (default 1)"}}};
}

Recipe size_and_seed(const CommandLine& line) {
    Recipe recipe;
    recipe.customers =
        static_cast<int>(line.integer("customers", 1, max_customers).value_or(recipe.customers));
    recipe.seed = line.integer("seed", 0, (std::int64_t{1} << 53) - 1).value_or(recipe.seed);
    return recipe;
}

/// Read back as the solver would, which refuses an instance with a customer that cannot be served.
std::string verified_text(const Recipe& recipe) {
    std::string text = generate_vrptw(recipe);
    static_cast<void>(parse_instance(text, recipe.name));
    return text;
}

bool would_destroy(const GeneratedFile& file) {
    boost::system::error_code ignored;
    if (!is_regular_file(file.path, ignored) || file_size(file.path) == 0) return false;
    std::ostringstream present;
    present << std::ifstream(file.path.string(), std::ios::binary).rdbuf();
    return present.view() != file.text;
}

void write_all(const std::vector<GeneratedFile>& files, const CommandLine& line) {
    for (const GeneratedFile& file : files) {
        if (!line.has("force") && would_destroy(file)) {
            fail(Fault::cannot_write, "{} exists and differs, so nothing was written; --force replaces it",
                 file.path.string());
        }
        require_writable(file.path);
    }
    for (const GeneratedFile& file : files) write_file(file.path, file.text);
}

void write_tuning_set(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-generate tuning-set --output DIR [flags]",
         "Writes 8 instances of each of 12 classes: random, clustered or mixed customers, a large or small\n"
         "horizon, and wide or tight windows. MLW02.txt is the second mixed, large and wide one.",
         {common_flags({"output", "DIR", "folder to write them in"})}},
        arguments);
    if (!line) return;
    const Path folder = line->required("output");
    const Recipe common = size_and_seed(*line);
    make_folder(folder);
    std::vector<GeneratedFile> files;
    for (const Recipe& recipe : tuning_set(common.customers, common.seed)) {
        files.push_back({folder / (recipe.name + ".txt"), verified_text(recipe)});
    }
    write_all(files, *line);
}

template <class Kind>
void choose(Kind& choice, const CommandLine& line, const std::string& flag) {
    choice = static_cast<Kind>(line.choice(flag).value_or(0));
}

void write_vrptw(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-generate vrptw [flags]",
         "Writes one instance in Solomon's layout, on a grid of 1000 by 1000.",
         {common_flags({"output", "FILE", "where to write it (default: standard output)"}),
          {"Recipe; the first of each list is the default",
           {{"name", "NAME", "the file's first line (default: the class, such as RLW)"},
            choice_flag("layout", {"random", "clustered", "mixed"},
                        "random, clustered, or mixed (half of each)"),
            choice_flag("depot", {"either", "centre", "random"},
                        "either (drawn from the next two), centre or random"),
            choice_flag("horizon", {"large", "small"}, "large (2500 to 5000) or small (1500 to 2500)"),
            choice_flag("windows", {"wide", "tight"}, "wide (200 to 500) or tight (50 to 200)"),
            choice_flag("demands", {"mixed", "large", "small"},
                        "mixed (drawn per customer), large (50 to 100) or small (1 to 50)"),
            choice_flag("services", {"mixed", "long", "short"},
                        "mixed (drawn per customer), long (100 to 200) or short (50 to 100)")}}}},
        arguments);
    if (!line) return;
    Recipe recipe = size_and_seed(*line);
    choose(recipe.layout, *line, "layout");
    choose(recipe.depot_place, *line, "depot");
    choose(recipe.horizon, *line, "horizon");
    choose(recipe.windows, *line, "windows");
    choose(recipe.demands, *line, "demands");
    choose(recipe.services, *line, "services");
    recipe.name = line->text("name").value_or(class_name(recipe));
    if (split_words(recipe.name).size() != 1) fail(Fault::bad_setting, "--name must be one word");

    if (const auto path = line->text("output")) {
        write_all({{*path, verified_text(recipe)}}, *line);
    } else {
        fmt::print("{}", verified_text(recipe));
    }
}

void write_uniform_set(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-generate uniform --problem tsp|cvrp --output DIR [flags]",
         "Writes the first instances of a set of 10,000 that are uniform in the unit square, as keyword "
         "files\n"
         "without rounding. Seed 1234 gives the test sets of Kool et al. and of NeuOpt, bit for bit.",
         {{"Flags",
           {choice_flag("problem", neuopt::kind_names, "tsp or cvrp"),
            {"output", "DIR", "folder to write them in"},
            force_flag(),
            {"size", "N", "nodes of a TSP, or customers of a CVRP (default 100)", "customers"},
            {"count", "N", "how many (default 100)"},
            {"capacity", "Q", "for demands of 1 to 9 (default 30, 40 and 50 at sizes 20, 50 and 100)"},
            {"seed", "S", "default 1234"}}}}},
        arguments);
    if (!line) return;
    static_cast<void>(line->required("problem"));
    neuopt::UniformSet set;
    choose(set.kind, *line, "problem");
    set.size = static_cast<int>(line->integer("size", 2, max_customers).value_or(100));
    set.seed = static_cast<std::uint32_t>(line->integer("seed", 0, UINT32_MAX).value_or(set.seed));
    if (const auto capacity = line->integer("capacity", neuopt::largest_uniform_demand, max_steps - 1)) {
        if (set.kind == neuopt::Kind::tsp) fail(Fault::bad_setting, "a TSP has no --capacity");
        set.capacity = static_cast<int>(*capacity);
    }
    const auto count = static_cast<int>(line->integer("count", 1, set.instances).value_or(100));
    const Path folder = line->required("output");
    make_folder(folder);
    std::vector<GeneratedFile> files;
    for (const neuopt::UniformInstance& instance : neuopt::first_instances(set, count)) {
        files.push_back({folder / (instance.name + (set.kind == neuopt::Kind::tsp ? ".tsp" : ".vrp")),
                         keyword_text(instance)});
    }
    write_all(files, *line);
}

void generate(const Arguments& arguments) {
    run_subcommand(
        "skd-generate",
        {{"tuning-set", "the 96 instances on which the thesis tunes", write_tuning_set},
         {"vrptw", "one instance, with each choice as a flag", write_vrptw},
         {"uniform", "the TSP and CVRP sets on which learned solvers are compared", write_uniform_set}},
        arguments);
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::generate); }
