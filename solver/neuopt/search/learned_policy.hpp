#pragma once

#include "solver/neuopt/network/actor.hpp"
#include "solver/neuopt/network/matrix_ops.hpp"
#include "solver/neuopt/network/weights.hpp"

namespace skd::neuopt {

/// An actor that is ready for cycles of one size. Threads may share it.
struct Network {
    Network(const Weights& weights, int stops);

    Architecture architecture;
    Actor<MatrixOps> actor;
    Matrix positional_scores;
};

/// All that the network was told in one turn and what was chosen, from which training can replay it.
struct TurnRecord {
    struct Choice {
        Matrix candidates;
        std::vector<bool> allowed;
        Place source = 0;  // of the next edge; none at the first choice
        Place chosen = 0;
        float probability = 0;
    };

    /// Adds the turn's next choice. The first one begins a new record.
    void observe(const Turn& turn, const Architecture& architecture);
    void notice(Place choice, float probability);

    Scene<Matrix> scene;
    std::vector<Choice> choices;
};

class LearnedPolicy final : public Policy {
public:
    explicit LearnedPolicy(const Network& network) : network_(&network) {}

    [[nodiscard]] Scores logits(const Turn& turn) override;
    void notice(Place choice, float probability) override { record_.notice(choice, probability); }

    /// Of the last turn.
    [[nodiscard]] TurnRecord take_record() { return std::move(record_); }

private:
    const Network* network_;
    TurnRecord record_;
    Decoder<MatrixOps>::Notes notes_;
};

}  // namespace skd::neuopt
