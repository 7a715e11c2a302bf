#include "solver/algorithms/anneal/team.hpp"

#include "solver/model/errors.hpp"

namespace skd {

Team::Team(int members) : meeting_(members), failures_(members) {
    int member = 1;
    try {
        for (; member < members; ++member) threads_.emplace_back(&Team::serve, this, member);
    } catch (const std::system_error& error) {
        // Those that did start wait at the barrier, and must be let go before they can be joined.
        static_cast<void>(meeting_.arrive(members - member + 1));
        fail(ExitCode::usage, "cannot start {} threads: {}", members, error.what());
    }
}

Team::~Team() {
    work_ = nullptr;
    meeting_.arrive_and_wait();
}

void Team::run(int tasks, const Work& work) {
    work_ = &work;
    tasks_ = tasks;
    next_task_ = 0;
    meeting_.arrive_and_wait();
    take_tasks(0);
    for (const std::exception_ptr& failure : failures_) {
        if (failure) std::rethrow_exception(failure);
    }
}

void Team::serve(int member) {
    for (meeting_.arrive_and_wait(); work_ != nullptr; meeting_.arrive_and_wait()) take_tasks(member);
}

void Team::take_tasks(int member) {
    failures_[member] = nullptr;
    try {
        for (int task = next_task_++; task < tasks_; task = next_task_++) (*work_)(task, member);
    } catch (...) {
        failures_[member] = std::current_exception();
    }
    meeting_.arrive_and_wait();
}

}  // namespace skd
