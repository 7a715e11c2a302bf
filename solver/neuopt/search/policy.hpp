#pragma once

#include <limits>
#include <memory>

#include "solver/neuopt/search/state.hpp"

namespace skd::neuopt {

/// Builds one Action from basis moves, and knows which are allowed next (the paper's masks). A move is named
/// by the position in the first lap that it goes to. The state must stay as it is meanwhile.
class ActionBuilder {
public:
    /// `max_moves` is the paper's K. If no E-move comes within so many moves, it is implied.
    ActionBuilder(const State& state, int max_moves) : state_(&state), moves_left_(max_moves) {}

    [[nodiscard]] const State& state() const { return *state_; }
    /// It is 0 once the action is complete.
    [[nodiscard]] int moves_left() const { return moves_left_; }
    /// The action so far, or nothing before the S-move.
    [[nodiscard]] const std::optional<Action>& action() const { return action_; }

    [[nodiscard]] bool is_end_move(Position move) const {
        return action_ && action_->after_anchor(move) == action_->tail();
    }
    [[nodiscard]] bool allows(Position move) const {
        if (!action_) return state_->cycle().vertex(move) != state_->last_anchor();
        return is_end_move(move) || action_->can_cut(action_->after_anchor(move));
    }

    // These three take a move that is allowed. Only add() makes it.
    [[nodiscard]] Action after(Position move) const {
        if (!action_) return {state_->cycle(), move};
        return is_end_move(move) ? *action_ : action_->with_cut(action_->after_anchor(move));
    }
    [[nodiscard]] int moves_left_after(Position move) const {
        return is_end_move(move) ? 0 : moves_left_ - 1;
    }
    void add(Position move) {
        moves_left_ = moves_left_after(move);
        action_ = after(move);
    }

private:
    const State* state_;
    int moves_left_;
    std::optional<Action> action_;
};

/// A number for each position of a cycle's first lap.
using Scores = std::vector<float>;
inline constexpr float minus_infinity = -std::numeric_limits<float>::infinity();

/// Says how likely each basis move is to be drawn. For every move of an action, in order, logits() is called
/// and then on_move(), so a policy may keep what it has worked out. One thread uses it at a time.
class Policy {
public:
    Policy() = default;
    Policy(const Policy&) = delete;
    Policy& operator=(const Policy&) = delete;
    virtual ~Policy() = default;

    /// The logits of the next move. Those of moves that the builder does not allow are ignored.
    [[nodiscard]] virtual Scores logits(const ActionBuilder& builder) = 0;
    /// Is told the move that was drawn, and the probability that it had.
    virtual void on_move(Position /*move*/, float /*probability*/) {}
};

/// Draws every allowed move as often as any other.
class RandomPolicy final : public Policy {
public:
    [[nodiscard]] Scores logits(const ActionBuilder& next) override {
        return Scores(next.state().cycle().size());
    }
};

/// The probabilities of the next move: the softmax of `sharpness` times the logits, over the allowed moves.
/// Fails with Fault::bad_input if a logit has overflowed, as a network's can.
[[nodiscard]] Scores masked_softmax(Scores logits, const ActionBuilder& builder, float sharpness = 1);

/// Draws an action of at most `max_moves` basis moves from the policy.
[[nodiscard]] Action sample_action(Policy& policy, const State& state, int max_moves, Random& random,
                                   float sharpness = 1);

/// One search on one graph. It has its own random numbers, so episodes give the same on any threads.
struct Episode {
    std::shared_ptr<const Graph> graph;  // keeps alive what the state points at
    State state;
    Random random;

    /// Draws an action as sample_action() does, and applies it.
    Improvement step(Policy& policy, int max_moves, float sharpness = 1) {
        return state.apply(sample_action(policy, state, max_moves, random, sharpness));
    }
};

}  // namespace skd::neuopt
