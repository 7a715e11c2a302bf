#pragma once

#include "solver/neuopt/search/walk.hpp"

namespace skd::neuopt {

/// The choices of one action: an S-move, I-moves, and an E-move unless all K choices are used up first.
/// Each choice is a place of the first lap.
class Turn {
public:
    Turn(const Walk& walk, int choices) : walk_(&walk), choices_left_(choices) {}

    [[nodiscard]] const Walk& walk() const { return *walk_; }
    [[nodiscard]] int choices_left() const { return choices_left_; }
    /// Nothing before the S-move.
    [[nodiscard]] const std::optional<Action>& action() const { return action_; }

    [[nodiscard]] bool is_end_move(Place place) const {
        return action_ && action_->after_anchor(place) == action_->tail();
    }
    [[nodiscard]] bool allows(Place place) const {
        if (!action_) return walk_->cycle().stop(place) != walk_->last_anchor();
        return is_end_move(place) || action_->can_cut(action_->after_anchor(place));
    }
    /// The action after an allowed choice.
    [[nodiscard]] Action after(Place place) const {
        if (!action_) return {walk_->cycle(), place};
        return is_end_move(place) ? *action_ : action_->with_cut(action_->after_anchor(place));
    }
    [[nodiscard]] int choices_left_after(Place place) const {
        return is_end_move(place) ? 0 : choices_left_ - 1;
    }

    void choose(Place place) {
        choices_left_ = choices_left_after(place);
        action_ = after(place);
    }

private:
    const Walk* walk_;
    int choices_left_;
    std::optional<Action> action_;
};

}  // namespace skd::neuopt
