#include "solver/knowledge/injection.hpp"

#include "solver/knowledge/reconnection.hpp"

namespace skd {
namespace {

class BestReconnection final : public ReconnectionJudge {
public:
    BestReconnection(Objectives to_beat, const Preference& preference)
        : preference_(preference), best_{{}, to_beat} {}

    [[nodiscard]] bool wants(Objectives objectives) const override {
        return preference_.prefers(objectives, best_.objectives);
    }
    void receive(Change change) override { best_ = std::move(change); }

    [[nodiscard]] const Change& best() const { return best_; }

private:
    Preference preference_;
    Change best_;
};

class EveryReconnection final : public ReconnectionJudge {
public:
    EveryReconnection(const Plan& plan, const std::function<bool(Objectives)>& wanted,
                      const std::function<void(Solution)>& receive)
        : plan_(&plan), wanted_(&wanted), receive_(&receive) {}

    [[nodiscard]] bool wants(Objectives objectives) const override {
        return !weakly_dominates(plan_->objectives(), objectives) && (*wanted_)(objectives);
    }
    void receive(Change change) override {
        found_ = true;
        (*receive_)(plan_->solution_after(change));
    }

    [[nodiscard]] bool found() const { return found_; }

private:
    const Plan* plan_;
    const std::function<bool(Objectives)>* wanted_;
    const std::function<void(Solution)>* receive_;
    bool found_ = false;
};

}  // namespace

bool inject(Plan& plan, const Pattern& pattern, const Preference& preference) {
    BestReconnection judge(plan.objectives(), preference);
    reconnect(plan, pattern, judge);
    if (judge.best().routes.empty()) return false;
    plan.apply(judge.best());
    return true;
}

bool inject_without_weights(const Plan& plan, const Pattern& pattern,
                            const std::function<bool(Objectives)>& wanted,
                            const std::function<void(Solution)>& receive) {
    EveryReconnection judge(plan, wanted, receive);
    reconnect(plan, pattern, judge);
    return judge.found();
}

}  // namespace skd
