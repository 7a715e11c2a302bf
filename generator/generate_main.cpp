#include <boost/filesystem/operations.hpp>

#include "generator/vrptw.hpp"
#include "solver/cli/command_line.hpp"
#include "solver/formats/instances/instance_file.hpp"
#include "solver/neuopt/search/uniform_set.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Each file's path and text.
using Files = std::vector<std::pair<Path, std::string>>;

const Flag force_flag{"force", "", "replace output files that exist and differ"};
const Flag folder_flag{"output", "DIR", "folder to write the instances in (required)"};

FlagGroup common_flags(const Flag& output) {
    return {"Flags",
            {output,
             force_flag,
             {"customers", "N", "number of customers in an instance (default 100)"},
             {"seed", "S", "seed, which gives the same bytes on any machine (default 1)"}}};
}

Recipe size_and_seed(const CommandLine& line) {
    Recipe recipe;
    recipe.customers =
        static_cast<int>(line.integer("customers", 1, max_customers).value_or(recipe.customers));
    recipe.seed = line.integer("seed", 0, (std::int64_t{1} << 53) - 1).value_or(recipe.seed);
    return recipe;
}

/// The text is parsed as a check, since the reader refuses an instance with a customer that cannot be served.
std::string verified_text(const Recipe& recipe) {
    std::string text = generate_vrptw(recipe);
    static_cast<void>(parse_instance(text, recipe.name));
    return text;
}

bool would_destroy(const Path& path, const std::string& text) {
    boost::system::error_code ignored;
    const auto size = is_regular_file(path, ignored) ? file_size(path) : 0;
    return size > 0 && (size != text.size() || read_bytes(path) != text);
}

void write_all(const Files& files, const CommandLine& line) {
    for (const auto& [path, text] : files) {
        if (!line.has("force") && would_destroy(path, text)) {
            fail(Fault::cannot_write, "{} exists and differs, so nothing was written; --force replaces it",
                 path.string());
        }
        require_writable(path);
    }
    for (const auto& [path, text] : files) write_file(path, text);
}

void write_tuning_set(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-generate tuning-set --output DIR [flags]",
         "Writes 8 instances of each of 12 classes: random, clustered or mixed customers, a large or small\n"
         "horizon, and wide or tight windows. MLW02.txt is the second mixed, large and wide one.",
         {common_flags(folder_flag)}},
        arguments);
    if (!line) return;
    const Path folder = line->required("output");
    const Recipe common = size_and_seed(*line);
    make_folder(folder);
    Files files;
    for (const Recipe& recipe : tuning_set(common.customers, common.seed))
        files.emplace_back(folder / (recipe.name + ".txt"), verified_text(recipe));
    write_all(files, *line);
}

/// Without the flag, the choice is the first of the enumeration.
template <class Choice>
void choose(Choice& choice, const CommandLine& line, const std::string& flag) {
    choice = static_cast<Choice>(line.choice(flag).value_or(0));
}

void write_vrptw(const Arguments& arguments) {
    const FlagGroup recipe_flags{
        "Recipe",
        {{"name", "NAME", "the instance's name, on the file's first line (default: its class, such as RLW)"},
         choice_flag("layout", {"random", "clustered", "mixed"},
                     "where customers lie: random (the default), clustered, or mixed (half of each)"),
         choice_flag("depot", {"either", "centre", "random"},
                     "where the depot lies: centre, random, or either by chance (the default)"),
         choice_flag("horizon", {"large", "small"},
                     "when the depot closes: large (2500 to 5000; the default) or small (1500 to 2500)"),
         choice_flag("windows", {"wide", "tight"},
                     "length of time windows: wide (200 to 500; the default) or tight (50 to 200)"),
         choice_flag("demands", {"mixed", "large", "small"},
                     "customers' demands: large (50 to 100), small (1 to 50) or mixed (the default)"),
         choice_flag("services", {"mixed", "long", "short"},
                     "service times: long (100 to 200), short (50 to 100) or mixed (the default)")}};
    const Syntax syntax{
        "skd-generate vrptw [flags]",
        "Writes one instance with time windows in Solomon's layout, on a grid of 1000 by 1000.",
        {common_flags({"output", "FILE", "file to write to (default: standard output)"}), recipe_flags}};
    const auto line = CommandLine::parse(syntax, arguments);
    if (!line) return;
    Recipe recipe = size_and_seed(*line);
    choose(recipe.layout, *line, "layout");
    choose(recipe.depot_location, *line, "depot");
    choose(recipe.horizon, *line, "horizon");
    choose(recipe.windows, *line, "windows");
    choose(recipe.demands, *line, "demands");
    choose(recipe.services, *line, "services");
    recipe.name = line->text("name").value_or(class_name(recipe));
    if (split_words(recipe.name).size() != 1) fail(Fault::bad_setting, "--name must be one word");

    const std::string text = verified_text(recipe);
    const auto path = line->text("output");
    path ? write_all({{*path, text}}, *line) : fmt::print("{}", text);
}

void write_uniform_set(const Arguments& arguments) {
    const auto line = CommandLine::parse(
        {"skd-generate uniform --problem tsp|cvrp --output DIR [flags]",
         "Writes the first of 10,000 random instances in the unit square, as TSPLIB files without rounding.\n"
         "Seed 1234 gives the test sets of Kool, van Hoof and Welling, and of NeuOpt, bit for bit.",
         {{"Flags",
           {choice_flag("problem", neuopt::problem_names, "the instances' problem: tsp or cvrp (required)"),
            folder_flag,
            force_flag,
            {"size", "N", "nodes of a TSP, or customers of a CVRP (default 100)", "customers"},
            {"count", "N", "number of instances to write (default 100)"},
            {"capacity", "Q", "vehicle capacity of a CVRP (default 30, 40 and 50 at sizes 20, 50 and 100)"},
            {"seed", "S", "seed of the whole set (default 1234)"}}}}},
        arguments);
    if (!line) return;
    static_cast<void>(line->required("problem"));
    neuopt::UniformSet set;
    choose(set.problem, *line, "problem");
    set.size = static_cast<int>(line->integer("size", 2, max_customers).value_or(100));
    set.seed = static_cast<std::uint32_t>(line->integer("seed", 0, UINT32_MAX).value_or(set.seed));
    if (const auto capacity = line->integer("capacity", neuopt::largest_uniform_demand, max_steps - 1)) {
        if (set.problem == neuopt::Problem::tsp) fail(Fault::bad_setting, "a TSP has no --capacity");
        set.capacity = static_cast<int>(*capacity);
    }
    const auto count = static_cast<int>(line->integer("count", 1, set.instances).value_or(100));
    const Path folder = line->required("output");
    make_folder(folder);
    Files files;
    const std::string extension = set.problem == neuopt::Problem::tsp ? ".tsp" : ".vrp";
    for (const neuopt::UniformInstance& instance : neuopt::first_instances(set, count))
        files.emplace_back(folder / (instance.name + extension), keyword_text(instance));
    write_all(files, *line);
}

void generate(const Arguments& arguments) {
    run_subcommand(
        "skd-generate",
        {{"tuning-set", "96 instances with time windows, to tune on", write_tuning_set},
         {"vrptw", "one instance with time windows, of a kind that flags choose", write_vrptw},
         {"uniform", "the TSP and CVRP sets on which learned solvers are compared", write_uniform_set}},
        arguments);
}

}  // namespace
}  // namespace skd

int main(int argc, char** argv) { return skd::run_program(argc, argv, skd::generate); }
