#include "irace/runner/journal_format_1.hpp"

#include <algorithm>

namespace skd {
namespace {

// The parameters of 0.2.0, in the order of its table. One with a * was part of a key whenever it applied. Any
// other, listed or not, is part of it only when it is off its default.
constexpr std::string_view format_1_parameters =
    "*seed *iterations *time-limit *threads *objective *algorithm *expeditions *expedition-length "
    "expedition-floor *start-heat *end-heat *expedition-jitter *expedition-size *region-share *region-size "
    "*region-length *region-heat *first-polish-share *last-polish-share *polish-moves *polish-heat "
    "*polish-jitter *cap-rate *polish-size *crossings *injections *removed *string-length *split-rate "
    "*timely-rate *rewire-rate *opening-rate *blink-rate *discount-rate *vector-code *start *start-weights "
    "*start-rounds *subproblems *neighbourhood *replacements *population *scalarisation *crossover-rate "
    "*mutation-rate *mutation *strategy *metric *granularity or-opt two-opt *archive-size *additional-size "
    "*memory-size *cycle-length *min-gain *perturbation-slack *perturbation-moves *learning *learning-set "
    "*extraction-rate *injection-rate *groups *grouping *groups-fed *groups-drawn-from *seeding "
    "*pattern-size *min-count *patterns-tried *candidates *decay *reward policy first-cycle augment max-cuts "
    "redraw-after sharpness teacher-temperature overload-price removal-price span-reward ";

constexpr std::string_view format_1_inputs = "reference warm-start learn-from weights";

}  // namespace

std::string format_1_key_text(const Instance& instance, const Experiment& experiment,
                              const InputContents& inputs) {
    const Configuration& configuration = experiment.configuration;
    std::multimap<std::size_t, std::string> parts;  // by where their names stand in the two lists
    for (const ParameterRecord& record : configuration.resolve(instance).applied) {
        const std::size_t starred = format_1_parameters.find('*' + record.name + ' ');
        const std::size_t plain = format_1_parameters.find(' ' + record.name + ' ');
        const Parameter& parameter = parameter_table().find(record.name);
        const bool at_default = configuration.value(parameter) == parameter.default_value;
        if (at_default && starred == std::string_view::npos) continue;
        const auto spelled = [&](const auto& value) { return fmt::format(" {}={}", record.name, value); };
        parts.emplace(std::min(starred, plain), std::visit(spelled, record.value));
    }
    for (const auto& [flag, content] : inputs)
        parts.emplace(format_1_parameters.size() + format_1_inputs.find(flag), flag + content);

    std::string text =
        fmt::format(" {} {} {} {}", instance.hash(), experiment.cost.name(), experiment.cost.target_gap / 100,
                    experiment.bound.value_or(Seconds{}).count());
    for (const auto& [index, part] : parts) text += part;
    return text;
}

}  // namespace skd
