#include <fmt/format.h>

#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/search/teacher.hpp"
#include "solver/neuopt/train/commands.hpp"
#include "solver/neuopt/train/training.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/process.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

FlagGroup workplace_flags() {
    return {"Where",
            {{"output", "DIR", "for the weights, the learning curve and the checkpoint"},
             {"threads", "N", "default: every core"},
             {"cpu", "", "use no GPU, even if LibTorch has one"}}};
}

FlagGroup network_flags() {
    return {
        "A new network",
        {choice_flag("network", {"guided", "paper"},
                     "guided (the default): width 32, 2 layers, distance inputs; paper: width 128, 3 layers"),
         {"width", "D", "a multiple of 16"},
         {"layers", "L", "of the encoder"},
         {"lookahead", "N", "guided: I-moves that the worth of a choice takes in (default 2)"},
         {"no-gire", "", "CVRP: leave out GIRE's features, hyper-network and rewards"},
         {"no-gru", "", "give the decoder's streams no memory"},
         choice_flag("streams", stream_names, "both (the default), moves or edges")}};
}

FlagGroup imitation_flags() {
    return {"Imitation",
            {{"updates", "N", "default 20000"},
             {"teacher-temperature", "X", "in spacings (default 0.05, or 0.17 for the paper's network)"}}};
}

FlagGroup ppo_flags() {
    return {"PPO; the defaults are the paper's",
            {{"epochs", "N", "default 200"},
             {"batches", "N", "per epoch (default 20)"},
             {"walk-steps", "T", "per batch (default 200, or 250 for the CVRP)"},
             {"segment-steps", "N", "per update (default 4, or 5 for the CVRP)"},
             {"curriculum", "X",
              "steps per epoch before a batch is learned from (default: size / 25, at least 1)"},
             {"critic-batches", "N", "batches at the start in which only the critic learns (default 0)"},
             {"critic-rate", "X", "default 2e-5"}}};
}

Syntax train_syntax() {
    return {"skd-neuopt train --problem tsp|cvrp --output DIR [flags]",
            "Trains a network on uniform instances. The same command goes on from the last checkpoint.",
            {{"Training",
              {choice_flag("problem", kind_names, "tsp or cvrp"),
               choice_flag("method", {"imitation", "ppo"}, "imitation of the teacher (the default), or ppo"),
               {"from", "FILE", "weights to begin with, or 'built-in'; default: a new network"},
               {"sizes", "LIST", "of the instances, such as 20,50,100 (default 20)"},
               {"batch", "N", "instances per update (default 32; for ppo 512, or 600 for the CVRP)"},
               {"rate", "X", "the actor's learning rate (default 0.003; for ppo 8e-5)"},
               {"max-cuts", "K", "most edges that one move exchanges (default 4)", "K"},
               {"seed", "S", "default 1"}}},
             workplace_flags(),
             network_flags(),
             imitation_flags(),
             ppo_flags(),
             {"Validation",
              {{"validations", "N", "in the whole training (default 20)"},
               {"validation-instances", "N", "of each size (default 16)"},
               {"validation-steps", "T", "default 200"}}}}};
}

void refuse_unused(const CommandLine& line, const FlagGroup& group, std::string_view cause) {
    for (const Flag& flag : group.flags) {
        if (line.has(flag.name)) fail(Fault::bad_setting, "--{} has no effect {}", flag.name, cause);
    }
}

/// Replaces `value` if the flag is given.
void take_count(int& value, const CommandLine& line, const std::string& flag, int low = 1,
                int high = 100'000'000) {
    value = static_cast<int>(line.integer(flag, low, high).value_or(value));
}

Architecture architecture_from(const CommandLine& line, Kind problem) {
    Architecture architecture{problem};
    if (line.text("network") != "paper") {
        architecture = {
            .problem = problem, .width = 32, .layers = 2, .depots = Depots::few, .distance_inputs = true};
    } else if (line.has("lookahead")) {
        fail(Fault::bad_setting, "--lookahead has no effect on the paper's network");
    }
    take_count(architecture.width, line, "width", widest_lanes, widest_network);
    if (architecture.width % widest_lanes != 0) fail(Fault::bad_setting, "--width must be a multiple of 16");
    take_count(architecture.layers, line, "layers", 1, deepest_network);
    take_count(architecture.lookahead, line, "lookahead", 0, 2);
    architecture.prices = usual_prices(problem);
    // Its teacher must not go by a history that it cannot see.
    if (!architecture.distance_inputs) architecture.prices.removal = architecture.prices.span = 0;
    if (problem == Kind::tsp && line.has("no-gire"))
        fail(Fault::bad_setting, "--no-gire has no effect on the TSP");
    architecture.gire = !line.has("no-gire");
    architecture.gru = !line.has("no-gru");
    architecture.streams = static_cast<Streams>(line.choice("streams").value_or(0));
    return architecture;
}

Weights first_weights(const CommandLine& line, std::uint64_t seed) {
    const std::string name = line.required("problem");
    const auto problem = static_cast<Kind>(line.choice("problem").value());
    const auto file = line.text("from");
    if (!file) {
        Random random(seed);
        return random_weights(architecture_from(line, problem), random);
    }
    refuse_unused(line, network_flags(), "with --from, whose weights fix the network");
    Weights weights = *file == "built-in" ? built_in_weights(problem) : read_weights(*file);
    if (weights.architecture.problem != problem)
        fail(Fault::bad_input, "{} is not for --problem {}", *file, name);
    return weights;
}

std::vector<int> sizes_from(std::string list) {
    std::replace(list.begin(), list.end(), ',', ' ');
    std::vector<int> sizes;
    for (const std::string_view word : split_words(list)) {
        const double size = parse_number(word).value_or(0);
        if (size < 5 || size > max_kopt_customers || size != std::floor(size)) {
            fail(Fault::bad_setting, "--sizes takes whole numbers from 5 to {}, not '{}'", max_kopt_customers,
                 word);
        }
        sizes.push_back(static_cast<int>(size));
    }
    if (sizes.empty()) fail(Fault::bad_setting, "--sizes is empty");
    return sizes;
}

PpoPlan ppo_plan_from(const CommandLine& line, bool tsp) {
    PpoPlan plan{.walk_steps = tsp ? 200 : 250, .segment_steps = tsp ? 4 : 5};
    take_count(plan.epochs, line, "epochs", 1, 10'000);
    take_count(plan.batches, line, "batches", 1, 10'000);
    take_count(plan.walk_steps, line, "walk-steps", 1, 100'000);
    take_count(plan.segment_steps, line, "segment-steps", 1, 1000);
    take_count(plan.critic_batches, line, "critic-batches", 0);
    plan.curriculum = line.real("curriculum", 0, 10'000);
    plan.critic_rate = line.real("critic-rate", 1e-9, 1).value_or(plan.critic_rate);
    return plan;
}

/// In the order of the help, whatever the order in which the flags were typed.
std::string command_of(const CommandLine& line) {
    std::vector<std::string> words{"skd-neuopt", "train"};
    for (const FlagGroup& group : train_syntax().groups) {
        for (const Flag& flag : group.flags) {
            if (!line.has(flag.name) || group.title == workplace_flags().title) continue;
            words.push_back("--" + flag.name);
            if (!flag.value_name.empty()) words.push_back(line.required(flag.name));
        }
    }
    return shell_line(words);
}

TrainingPlan plan_from(const CommandLine& line) {
    TrainingPlan plan{static_cast<Method>(line.choice("method").value_or(0))};
    const bool ppo = plan.method == Method::ppo;
    refuse_unused(line, ppo ? imitation_flags() : ppo_flags(),
                  ppo ? "with --method ppo" : "without --method ppo");
    plan.seed = line.integer("seed", 0, UINT32_MAX).value_or(plan.seed);
    plan.start = first_weights(line, plan.seed);
    const bool tsp = plan.start.architecture.problem == Kind::tsp;
    plan.sizes = sizes_from(line.text("sizes").value_or("20"));
    const int papers_batch = tsp ? 512 : 600;
    plan.batch = ppo ? papers_batch : 32;
    take_count(plan.batch, line, "batch", 1, 10'000);
    plan.rate = line.real("rate", 1e-9, 1).value_or(ppo ? 8e-5 : 3e-3);
    take_count(plan.choices, line, "max-cuts", 2, most_cuts);
    take_count(plan.imitation_updates, line, "updates");
    const double temperature = plan.start.architecture.distance_inputs ? TeacherSettings{}.temperature : 0.17;
    plan.teacher_temperature =
        static_cast<float>(line.real("teacher-temperature", 0.001, 100).value_or(temperature));
    plan.ppo = ppo_plan_from(line, tsp);
    take_count(plan.validation.count, line, "validations", 1, 10'000);
    take_count(plan.validation.instances, line, "validation-instances", 1, 10'000);
    take_count(plan.validation.steps, line, "validation-steps");
    plan.command = command_of(line);
    return plan;
}

}  // namespace

void train_command(const Arguments& arguments) {
    const auto line = CommandLine::parse(train_syntax(), arguments);
    if (!line) return;
    Workplace workplace{line->required("output"), available_cores(), line->has("cpu"), &catch_interrupts()};
    take_count(workplace.threads, *line, "threads", 1, 1024);
    const TrainingPlan plan = plan_from(*line);
    if (train(plan, workplace)) {
        fmt::print("Use it with --weights {}\n",
                   shell_quoted((workplace.folder / "best.safetensors").string()));
    } else {
        fmt::print("Stopped. The same command goes on from here.\n");
    }
}

}  // namespace skd::neuopt
