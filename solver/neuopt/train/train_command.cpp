#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/train/commands.hpp"
#include "solver/neuopt/train/training.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/process.hpp"
#include "solver/support/text.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

FlagGroup option_flags() {
    return {"Folder and hardware",
            {{"output", "DIR", "folder for the weights, the learning curve and the checkpoint (required)"},
             {"threads", "N", "threads to train on (default: one per core)"},
             {"cpu", "", "train on the CPU even if LibTorch has a GPU"}}};
}

FlagGroup network_flags() {
    return {
        "A new network",
        {choice_flag(
             "network", {"guided", "paper"},
             "the paper's network, or guided (the default), a small one that is shown the teacher's values"),
         {"width", "D", "size of a node's embedding, a multiple of 16 (default 32; paper's network 128)"},
         {"layers", "L", "attention layers of the encoder (default 2; paper's network 3)"},
         {"lookahead", "N", "further cuts that the guided network's values look ahead (default 2)"},
         {"no-gire", "",
          "leave out the features and rewards that guide a CVRP search through overloaded solutions"},
         {"no-gru", "", "leave out the decoder's gated recurrent units, its memory of earlier cuts"},
         choice_flag("streams", stream_names, "the decoder's streams: both (the default), moves or edges")}};
}

FlagGroup imitation_flags() {
    return {
        "Imitation",
        {{"updates", "N", "gradient steps of imitation (default 20000)"},
         {"teacher-temperature", "X",
          "temperature of the imitated teacher; lower is greedier (default 0.05; paper's network 0.17)"}}};
}

FlagGroup ppo_flags() {
    return {
        "Proximal policy optimisation (PPO)",
        {{"epochs", "N", "epochs of PPO, after each of which the learning rates fall (default 200)"},
         {"batches", "N", "batches of new episodes in an epoch of PPO (default 20)"},
         {"walk-steps", "T", "steps of an episode that PPO learns from (default 200; CVRP 250)"},
         {"segment-steps", "N", "steps of each episode between two updates of PPO (default 4; CVRP 5)"},
         {"curriculum", "X",
          "an episode first takes X steps for each epoch so far, which PPO does not learn from (default: "
          "size / 25, at least 1)"},
         {"critic-batches", "N", "batches at the start of PPO in which only the critic learns (default 0)"},
         {"critic-rate", "X", "learning rate of PPO's critic (default 2e-5)"}}};
}

/// The order of the flags is part of a stored checkpoint's command.
Syntax train_syntax() {
    const FlagGroup training{
        "Training",
        {choice_flag("problem", problem_names, "the problem to train for: tsp or cvrp (required)"),
         choice_flag("method", {"imitation", "ppo"},
                     "imitation of a hand-written teacher (the default), or ppo (reinforcement learning)"),
         {"from", "FILE", "weights to begin with, or 'built-in' (default: a new network)"},
         {"sizes", "LIST", "sizes of the training instances, such as 20,50,100 (default 20)"},
         {"batch", "N", "episodes in an update (default 32; with PPO 512, or 600 for the CVRP)"},
         {"rate", "X", "learning rate of the policy network (default 0.003; with PPO 8e-5)"},
         {"max-cuts", "K", "most edges that one k-opt action exchanges (default 4)", "K"},
         {"seed", "S", "seed of the new weights and of the training instances (default 1)"}}};
    const FlagGroup validation{
        "Validation",
        {{"validations", "N", "times in the whole training that the gap is measured (default 20)"},
         {"validation-instances", "N", "instances of each size in a validation (default 16)"},
         {"validation-steps", "T", "steps of the search on each validation instance (default 200)"}}};
    return {"skd-neuopt train --problem tsp|cvrp --output DIR [flags]",
            "Trains a network on random instances. The same command goes on from the last checkpoint.",
            {training, option_flags(), network_flags(), imitation_flags(), ppo_flags(), validation}};
}

void refuse_unused(const CommandLine& line, const FlagGroup& group, std::string_view reason) {
    for (const Flag& flag : group.flags) {
        if (line.has(flag.name)) fail(Fault::bad_setting, "--{} has no effect {}", flag.name, reason);
    }
}

/// Replaces `value` if the flag is given.
void take_count(int& value, const CommandLine& line, const std::string& flag, int low = 1,
                int high = 100'000'000) {
    value = static_cast<int>(line.integer(flag, low, high).value_or(value));
}

Architecture architecture_from(const CommandLine& line, Problem problem) {
    Architecture architecture{problem};
    if (line.text("network") != "paper") {
        architecture = {.problem = problem,
                        .width = 32,
                        .layers = 2,
                        .depots = DepotCopies::few,
                        .distance_inputs = true};
    } else if (line.has("lookahead")) {
        fail(Fault::bad_setting, "--lookahead has no effect on the paper's network");
    }
    take_count(architecture.width, line, "width", widest_lanes, widest_network);
    if (architecture.width % widest_lanes != 0) fail(Fault::bad_setting, "--width must be a multiple of 16");
    take_count(architecture.layers, line, "layers", 1, deepest_network);
    take_count(architecture.lookahead, line, "lookahead", 0, 2);
    architecture.prices = default_prices(problem);
    // The paper's network is shown no history, so its teacher must not go by one.
    if (!architecture.distance_inputs) architecture.prices.removal = architecture.prices.span = 0;
    if (problem == Problem::tsp && line.has("no-gire"))
        fail(Fault::bad_setting, "--no-gire has no effect on the TSP");
    architecture.gire = !line.has("no-gire");
    architecture.gru = !line.has("no-gru");
    architecture.streams = static_cast<Streams>(line.choice("streams").value_or(0));
    return architecture;
}

Weights first_weights(const CommandLine& line, std::uint64_t seed) {
    const std::string name = line.required("problem");
    const auto problem = static_cast<Problem>(line.choice("problem").value());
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
    std::ranges::replace(list, ',', ' ');
    std::vector<int> sizes;
    for (const std::string_view word : split_words(list)) {
        const double size = parse_number(word).value_or(0);
        if (size < 5 || size > customer_limit || size != std::floor(size)) {
            fail(Fault::bad_setting, "--sizes takes whole numbers from 5 to {}, not '{}'", customer_limit,
                 word);
        }
        sizes.push_back(static_cast<int>(size));
    }
    if (sizes.empty()) fail(Fault::bad_setting, "--sizes is empty");
    return sizes;
}

PpoPlan ppo_plan_from(const CommandLine& line, bool tsp) {
    PpoPlan plan{.episode_steps = tsp ? 200 : 250, .segment_steps = tsp ? 4 : 5};
    take_count(plan.epochs, line, "epochs", 1, 10'000);
    take_count(plan.batches, line, "batches", 1, 10'000);
    take_count(plan.episode_steps, line, "walk-steps", 1, 100'000);
    take_count(plan.segment_steps, line, "segment-steps", 1, 1000);
    take_count(plan.critic_batches, line, "critic-batches", 0);
    plan.curriculum = line.real("curriculum", 0, 10'000);
    plan.critic_rate = line.real("critic-rate", 1e-9, 1).value_or(plan.critic_rate);
    return plan;
}

/// The command with the flags that shape the plan, in the order of the help, however they were typed.
std::string command_of(const CommandLine& line) {
    std::vector<std::string> words{"skd-neuopt", "train"};
    for (const FlagGroup& group : train_syntax().groups) {
        for (const Flag& flag : group.flags) {
            if (!line.has(flag.name) || group.title == option_flags().title) continue;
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
    const bool tsp = plan.start.architecture.problem == Problem::tsp;
    plan.sizes = sizes_from(line.text("sizes").value_or("20"));
    const int papers_batch = tsp ? 512 : 600;
    plan.batch = ppo ? papers_batch : 32;
    take_count(plan.batch, line, "batch", 1, 10'000);
    plan.rate = line.real("rate", 1e-9, 1).value_or(ppo ? 8e-5 : 3e-3);
    take_count(plan.max_moves, line, "max-cuts", 2, cut_limit);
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
    TrainingOptions options{line->required("output"), available_cores(), line->has("cpu"),
                            &catch_interrupts()};
    take_count(options.threads, *line, "threads", 1, 1024);
    const TrainingPlan plan = plan_from(*line);
    const bool finished = train(plan, options);
    const std::string best = shell_quoted((options.folder / "best.safetensors").string());
    fmt::print("{}\n",
               finished ? "Use it with --weights " + best : "Stopped. The same command goes on from here.");
}

}  // namespace skd::neuopt
