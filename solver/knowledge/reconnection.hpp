#pragma once

#include "solver/knowledge/pattern.hpp"
#include "solver/search/local/plan.hpp"

namespace skd {

/// Decides which reconnections are worth finding, and receives them.
class ReconnectionJudge {
public:
    ReconnectionJudge() = default;
    ReconnectionJudge(const ReconnectionJudge&) = delete;
    ReconnectionJudge& operator=(const ReconnectionJudge&) = delete;
    virtual ~ReconnectionJudge() = default;

    /// Also asked about lower bounds, so it must not turn true as a point gets worse.
    [[nodiscard]] virtual bool wants(Objectives objectives) const = 0;
    virtual void receive(Change change) = 0;
};

[[nodiscard]] bool holds(const Plan& plan, const Pattern& pattern);

/// Cuts the pattern's customers out of their routes, chains them, and searches the feasible ways to join the
/// fragments again without adding a route. Does nothing if the plan holds the pattern already.
void reconnect(const Plan& plan, const Pattern& pattern, ReconnectionJudge& judge);

}  // namespace skd
