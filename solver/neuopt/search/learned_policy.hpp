#pragma once

#include "solver/neuopt/network/actor.hpp"
#include "solver/neuopt/network/matrix_ops.hpp"
#include "solver/neuopt/network/weights.hpp"

namespace skd::neuopt {

/// An actor that is ready for graphs of one size. It copies the weights, and threads may share it.
struct Network {
    Network(const Weights& weights, int vertices);

    Architecture architecture;
    Actor<MatrixOps> actor;
    Matrix positional_scores;
};

/// All that the network was shown for one action, and the moves that were drawn. From this, training works
/// out the action's probability again, with gradients.
struct ActionRecord {
    struct Move {
        Matrix candidates;          // from candidate_features()
        std::vector<bool> allowed;  // by position
        Position source = 0;        // where the edge that this move adds begins; 0 for the S-move
        Position chosen = 0;
        float probability = 0;
    };

    /// Adds what the network is shown for the builder's next move. An S-move begins the record anew.
    void observe(const ActionBuilder& builder, const Architecture& architecture);
    /// Completes the move that was observed last.
    void on_move(Position move, float probability);

    Observation<Matrix> observation;
    std::vector<Move> moves;
};

/// The policy of a network, which must outlive it and be ready for the size of the state's graph.
class LearnedPolicy final : public Policy {
public:
    explicit LearnedPolicy(const Network& network) : network_(&network) {}

    [[nodiscard]] Scores logits(const ActionBuilder& builder) override;
    void on_move(Position move, float probability) override { record_.on_move(move, probability); }

    /// Hands over the record of the last action.
    [[nodiscard]] ActionRecord take_record() { return std::move(record_); }

private:
    const Network* network_;
    ActionRecord record_;
    Decoder<MatrixOps>::Memory memory_;
};

}  // namespace skd::neuopt
