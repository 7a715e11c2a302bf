#include "solver/algorithms/neuopt/neuopt.hpp"

#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

enum class PolicyKind : std::uint8_t { learned, teacher, random };
enum class FirstCycle : std::uint8_t { random, nearest };

struct Settings {
    PolicyKind policy{};
    FirstCycle first_cycle{};
    int episodes = 0;
    int redraw_after = 0;
    int max_moves = 0;
    float sharpness = 0;
    float temperature = 0;
    float overload_price = 0;
    float removal_price = 0;
    float span_reward = 0;
};

template <float Prices::* Price>
double default_price(const Instance& instance, const ParameterValues& /*values*/) {
    // To hundredths, or a result would record a float's stray digits.
    return std::round(100.0 * (default_prices(problem_of(instance)).*Price)) / 100;
}

double default_first_cycle(const Instance& instance, const ParameterValues& /*values*/) {
    return static_cast<int>(instance.customers() > 100 ? FirstCycle::nearest : FirstCycle::random);
}

const Conditions by_network{{"policy", {"learned"}}};
const Conditions by_teacher{{"policy", {"teacher"}}};

const Section<Settings> section{
    "NeuOpt",
    {{&Settings::policy,
      {"policy", "", untuned_choice(policy_names), "learned",
       "what draws NeuOpt's k-opt actions: a trained network, the hand-written teacher that the network "
       "imitates, or chance"}},
     {&Settings::first_cycle,
      {"first-cycle", "", Choice{{"random", "nearest"}}, automatic,
       "NeuOpt's first solution: as in its paper (a random tour, or CVRP routes filled in the file's order), "
       "or by nearest neighbours; auto is nearest above 100 customers",
       untuned, always, default_first_cycle}},
     {&Settings::episodes,
      {"augment", "D2A", Count{1, 256}, "1",
       "independent NeuOpt searches, each of which takes every step; the network sees each turned or "
       "mirrored at random (dynamic data augmentation)"}},
     {&Settings::max_moves,
      {"max-cuts", "K", Count{2, cut_limit}, "4", "most edges that one k-opt action of NeuOpt exchanges",
       TuningRange{2, 5}}},
     {&Settings::redraw_after,
      {"redraw-after", "T_D2A", Count{0, 1'000'000}, "10",
       "steps without a better solution after which NeuOpt's network is shown the instance turned or "
       "mirrored anew; 0 for never",
       TuningRange{1, 100, log_scale}, by_network}},
     {&Settings::sharpness,
      {"sharpness", "", Real{0.01, 100}, "1",
       "factor on the logits of NeuOpt's network before a cut is drawn; higher is greedier",
       TuningRange{0.5, 4, log_scale}, by_network}},
     {&Settings::temperature,
      {"teacher-temperature", "", Real{0.001, 100}, "0.05",
       "temperature at which NeuOpt's teacher draws actions, in mean distances between neighbours; lower is "
       "greedier",
       TuningRange{0.02, 0.3, log_scale}, by_teacher}},
     {&Settings::overload_price,
      {"overload-price", "", Real{0.001, 1000}, "2",
       "penalty of NeuOpt's teacher per mean demand above the capacity, in mean distances between "
       "neighbours; it rises while routes stay overloaded",
       TuningRange{0.5, 8, log_scale}, by_teacher}},
     {&Settings::removal_price,
      {"removal-price", "", Real{0, 100}, automatic,
       "penalty of NeuOpt's teacher for adding an edge, per recent removal of it, in mean distances between "
       "neighbours; auto is 0.4, or 0.2 for a CVRP",
       TuningRange{0, 1}, by_teacher, default_price<&Prices::removal>}},
     {&Settings::span_reward,
      {"span-reward", "", Real{0, 100}, automatic,
       "reward of NeuOpt's teacher for an action that rearranges 20 nodes or more, and in proportion for "
       "fewer, in mean distances between neighbours; auto is 1, or 0 for a CVRP",
       TuningRange{0, 3}, by_teacher, default_price<&Prices::span>}}}};

const InputFile weights_file{weights_input,
                             "a network from skd-neuopt train, in place of NeuOpt's built-in one",
                             [](const Path& path) { return std::any(read_weights(path)); }};

/// Null if the policy needs no network.
const Weights* weights_for(const Instance& instance, PolicyKind policy, const Inputs& inputs) {
    if (policy != PolicyKind::learned) return nullptr;
    return inputs.has(weights_input) ? inputs.find<Weights>(weights_input)
                                     : &built_in_weights(problem_of(instance));
}

Verdict accepts(const Instance& instance, const ParameterValues& values, const Inputs& inputs) {
    const auto refusal = [](const std::string& reason, std::vector<Remedy> remedies = {}) {
        return Verdict{Error(Fault::bad_input, reason, std::move(remedies))};
    };
    const std::string& name = instance.name();
    if (instance.timed()) {
        return refusal(
            fmt::format("NeuOpt solves the TSP and the CVRP, and {} has time windows, a limit on a route's "
                        "length or missing roads; the default algorithm takes those",
                        name));
    }
    if (instance.customers() > customer_limit) {
        return refusal(fmt::format("NeuOpt takes at most {} customers, and {} has {}", customer_limit, name,
                                   instance.customers()));
    }
    for (Node from = 0; from < instance.nodes(); ++from) {
        for (Node to = 0; to < from; ++to) {
            if (instance.cost(from, to) == instance.cost(to, from)) continue;
            return refusal(
                fmt::format("NeuOpt reverses paths, so it needs symmetric distances; in {} those between {} "
                            "and {} differ",
                            name, instance.label(to), instance.label(from)));
        }
    }
    const Weights* const weights = weights_for(instance, section.read(values).policy, inputs);
    if (weights == nullptr) return {};
    if (weights->architecture.problem != problem_of(instance)) {
        const auto title = [](Problem problem) { return problem == Problem::tsp ? "TSP" : "CVRP"; };
        return refusal(fmt::format("the weights are for the {}, and {} is a {}",
                                   title(weights->architecture.problem), name, title(problem_of(instance))));
    }
    if (instance.coordinates() == Coordinates::none) {
        return refusal(fmt::format("the network needs coordinates, and {} has none", name),
                       {{"policy", "teacher"}});
    }
    return {};
}

/// The solution that all episodes begin from, or nothing if each is to begin as in the paper.
std::optional<Solution> common_start(const Search& search) {
    if (search.solved()) return search.front().items().front();
    if (search.settings(section).first_cycle == FirstCycle::random) return std::nullopt;
    return Solution(search.instance(), nearest_neighbour_routes(search.instance()));
}

/// NeuOpt's search. An iteration is one step of each episode.
class Neuopt final : public Algorithm {
public:
    explicit Neuopt(Search& search)
        : search_(&search),
          settings_(search.settings(section)),
          weights_(weights_for(search.instance(), settings_.policy, search.inputs())),
          team_(std::min(search.run().threads, settings_.episodes)) {
        const std::optional<Solution> start = common_start(search);
        const DepotCopies copies = weights_ != nullptr ? weights_->architecture.depots : DepotCopies::few;
        const auto graph = std::make_shared<Graph>(search.instance(), copies, start ? start->vehicles() : 0);
        if (weights_ != nullptr) network_.emplace(*weights_, graph->size());
        const std::optional<Cycle> common = start ? cycle_of(*graph, *start) : std::nullopt;
        while (std::ssize(episodes_) < settings_.episodes) {
            Random random(search.random().bits());
            State state(common ? *common : initial_cycle(*graph, random));
            state.draw_symmetry(random);
            episodes_.push_back({graph, std::move(state), random});
        }
        offer_the_best();
    }

    void iterate() override {
        // Fewer vertices have only one cycle.
        if (episodes_.front().graph->size() < 4) return;
        team_.run(settings_.episodes, [&](int index, int /*member*/) {
            if (!search_->deadline().passed()) step(episodes_[index]);
        });
        offer_the_best();
    }

    void describe(RunRecord& record) const override {
        if (network_) record.parameters.push_back({std::string(weights_input), weights_->checksum()});
    }

private:
    [[nodiscard]] std::unique_ptr<Policy> new_policy() const {
        if (network_) return std::make_unique<LearnedPolicy>(*network_);
        if (settings_.policy == PolicyKind::random) return std::make_unique<RandomPolicy>();
        const Prices prices{settings_.overload_price, settings_.removal_price, settings_.span_reward};
        return std::make_unique<Teacher>(TeacherSettings{settings_.temperature, prices});
    }

    void step(Episode& episode) const {
        episode.step(*new_policy(), settings_.max_moves, network_ ? settings_.sharpness : 1);
        if (settings_.redraw_after > 0 && episode.state.stalled_steps() >= settings_.redraw_after)
            episode.state.draw_symmetry(episode.random);
    }

    void offer_the_best() {
        for (const Episode& episode : episodes_) {
            const Cycle& best = episode.state.best();
            const bool cheaper = !search_->solved() || best.cost() < search_->front().points().front().cost;
            if (best.feasible() && cheaper) search_->offer(Solution(search_->instance(), best.routes()));
        }
    }

    Search* search_;
    Settings settings_;
    const Weights* weights_;
    std::optional<Network> network_;
    std::vector<Episode> episodes_;
    Team team_;
};

}  // namespace

int episode_count(const ParameterValues& values) { return section.read(values).episodes; }

AlgorithmEntry entry() {
    return {.name = "neuopt",
            .help = "a learned k-opt search for the TSP and the CVRP",
            .start = construct<Neuopt>,
            .sections = {&section},
            .presets = {{"neuopt",
                         "NeuOpt, a learned k-opt search, for the TSP and the CVRP only",
                         {{"objective", "cost"}}}},
            .accepts = accepts,
            .inputs = {&weights_file}};
}

}  // namespace skd::neuopt
