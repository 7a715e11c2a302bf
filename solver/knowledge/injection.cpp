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

}  // namespace

bool inject(Plan& plan, const Pattern& pattern, const Preference& preference) {
    BestReconnection judge(plan.objectives(), preference);
    reconnect(plan, pattern, judge);
    if (judge.best().routes.empty()) return false;
    plan.apply(judge.best());
    return true;
}

}  // namespace skd
