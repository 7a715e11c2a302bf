#include "solver/algorithms/neuopt/neuopt.hpp"

#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/neuopt/search/teacher.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/threads.hpp"

namespace skd::neuopt {
namespace {

enum class PolicyKind : std::uint8_t { learned, teacher, random };
enum class FirstCycle : std::uint8_t { random, nearest };

struct Settings {
    PolicyKind policy{};
    FirstCycle first_cycle{};
    int walks = 0;
    int patience = 0;
    int choices = 0;
    float sharpness = 0;
    float temperature = 0;
    float overload_price = 0;
    float removal_price = 0;
    float span_reward = 0;
};

template <float Prices::* Price>
double usual_price(const Instance& instance, const ParameterValues& /*values*/) {
    // To hundredths, or a result would record a float's stray digits.
    return std::round(100.0 * (usual_prices(kind_of(instance)).*Price)) / 100;
}

double usual_first_cycle(const Instance& instance, const ParameterValues& /*values*/) {
    return static_cast<int>(instance.customers() > 100 ? FirstCycle::nearest : FirstCycle::random);
}

const Conditions by_network{{"policy", {"learned"}}};
const Conditions by_teacher{{"policy", {"teacher"}}};

const Section<Settings> section{
    "NeuOpt",
    {{&Settings::policy,
      {"policy", "", untuned_choice({"learned", "teacher", "random"}), "learned",
       "what chooses NeuOpt's k-opt moves: a trained network, the hand-written rule that it learned from, or "
       "chance"}},
     {&Settings::first_cycle,
      {"first-cycle", "", Choice{{"random", "nearest"}}, automatic,
       "NeuOpt begins with a random solution, as in its paper, or by nearest neighbours; auto is nearest "
       "above 100 customers",
       untuned, always, usual_first_cycle}},
     {&Settings::walks,
      {"augment", "D2A", Count{1, 256}, "1",
       "searches that run side by side, each on a turned or mirrored copy of the instance (dynamic data "
       "augmentation)"}},
     {&Settings::choices,
      {"max-cuts", "K", Count{2, most_cuts}, "4", "most edges that one k-opt move exchanges",
       TuningRange{2, 5}}},
     {&Settings::patience,
      {"redraw-after", "T_D2A", Count{0, 1'000'000}, "10",
       "steps without a better solution after which the network is shown the instance turned or mirrored "
       "anew; 0 for never",
       TuningRange{1, 100, log_scale}, by_network}},
     {&Settings::sharpness,
      {"sharpness", "", Real{0.01, 100}, "1",
       "factor on the network's logits before a move is drawn; higher is greedier",
       TuningRange{0.5, 4, log_scale}, by_network}},
     {&Settings::temperature,
      {"teacher-temperature", "", Real{0.001, 100}, "0.05",
       "temperature at which the teacher draws moves, in typical distances between neighbours; lower is "
       "greedier",
       TuningRange{0.02, 0.3, log_scale}, by_teacher}},
     {&Settings::overload_price,
      {"overload-price", "", Real{0.001, 1000}, "2",
       "the teacher's penalty per mean demand above the capacity, in typical distances between neighbours",
       TuningRange{0.5, 8, log_scale}, by_teacher}},
     {&Settings::removal_price,
      {"removal-price", "", Real{0, 100}, automatic,
       "the teacher's penalty for adding an edge, per recent removal of it, in typical distances between "
       "neighbours; auto is 0.4, or 0.2 for a CVRP",
       TuningRange{0, 1}, by_teacher, usual_price<&Prices::removal>}},
     {&Settings::span_reward,
      {"span-reward", "", Real{0, 100}, automatic,
       "the teacher's reward for a move that rearranges 20 stops, in typical distances between neighbours; "
       "auto is 1, or 0 for a CVRP",
       TuningRange{0, 3}, by_teacher, usual_price<&Prices::span>}}}};

const InputFile weights_file{weights_input, "FILE",
                             "a network from skd-neuopt train, in place of NeuOpt's built-in one",
                             [](const Path& path) { return std::any(read_weights(path)); }};

/// Null if the policy needs no network.
const Weights* weights_for(const Instance& instance, PolicyKind policy, const Inputs& inputs) {
    if (policy != PolicyKind::learned) return nullptr;
    return inputs.has(weights_input) ? inputs.find<Weights>(weights_input)
                                     : &built_in_weights(kind_of(instance));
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
    if (instance.customers() > max_kopt_customers) {
        return refusal(fmt::format("NeuOpt takes at most {} customers, and {} has {}", max_kopt_customers,
                                   name, instance.customers()));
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
    if (weights->architecture.problem != kind_of(instance)) {
        const auto title = [](Kind kind) { return kind == Kind::tsp ? "TSP" : "CVRP"; };
        return refusal(fmt::format("the weights are for the {}, and {} is a {}",
                                   title(weights->architecture.problem), name, title(kind_of(instance))));
    }
    if (instance.coordinates() == Coordinates::none) {
        return refusal(fmt::format("the network needs coordinates, and {} has none", name),
                       {{"policy", "teacher"}});
    }
    return {};
}

/// Nothing if each walk is to begin as in the paper.
std::optional<Solution> common_start(const Search& search) {
    if (search.solved()) return search.front().items().front();
    if (search.settings(section).first_cycle == FirstCycle::random) return std::nullopt;
    return Solution(search.instance(), nearest_fit_routes(search.instance()));
}

/// NeuOpt's search. An iteration is one k-opt move of each walk.
class Neuopt final : public Algorithm {
public:
    explicit Neuopt(Search& search) : Neuopt(search, common_start(search)) {}

    Neuopt(Search& search, const std::optional<Solution>& start)
        : search_(&search),
          settings_(search.settings(section)),
          weights_(weights_for(search.instance(), settings_.policy, search.inputs())),
          problem_(search.instance(), weights_ != nullptr ? weights_->architecture.depots : Depots::few,
                   start ? start->vehicles() : 0),
          team_(std::min(search.run().threads, settings_.walks)) {
        if (weights_ != nullptr) network_.emplace(*weights_, problem_.size());
        const std::optional<Cycle> common = start ? cycle_of(problem_, *start) : std::nullopt;
        for (int index = 0; index < settings_.walks; ++index) {
            Random random(search.random().bits());
            Walk walk(common ? *common : first_cycle(problem_, random));
            walk.draw_symmetry(random);
            walkers_.push_back({std::move(walk), random});
        }
        offer_the_best();
    }

    void iterate() override {
        // Fewer stops have one cycle only.
        if (problem_.size() < 4) return;
        team_.run(settings_.walks, [&](int index, int /*member*/) {
            if (!search_->deadline().passed()) step(walkers_[index]);
        });
        offer_the_best();
    }

    void describe(RunRecord& record) const override {
        if (weights_ != nullptr)
            record.parameters.push_back({std::string(weights_input), weights_->checksum()});
    }

private:
    struct Walker {
        Walk walk;
        Random random;
    };

    [[nodiscard]] std::unique_ptr<Policy> new_policy() const {
        if (network_) return std::make_unique<LearnedPolicy>(*network_);
        if (settings_.policy == PolicyKind::random) return std::make_unique<RandomPolicy>();
        return std::make_unique<Teacher>(
            TeacherSettings{settings_.temperature,
                            {settings_.overload_price, settings_.removal_price, settings_.span_reward}});
    }

    void step(Walker& walker) const {
        auto& [walk, random] = walker;
        walk.take(
            draw_action(*new_policy(), walk, settings_.choices, random, network_ ? settings_.sharpness : 1));
        if (settings_.patience > 0 && walk.stalled() >= settings_.patience) walk.draw_symmetry(random);
    }

    void offer_the_best() {
        for (const Walker& walker : walkers_) {
            const Cycle& best = walker.walk.best();
            if (best.feasible() &&
                (!search_->solved() || best.cost() < search_->front().points().front().cost)) {
                search_->offer(Solution(search_->instance(), best.routes()));
            }
        }
    }

    Search* search_;
    Settings settings_;
    const Weights* weights_;
    Problem problem_;
    std::optional<Network> network_;
    std::vector<Walker> walkers_;
    Team team_;
};

}  // namespace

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
