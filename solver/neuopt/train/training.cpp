#include "solver/neuopt/train/training.hpp"

#include <ATen/Parallel.h>
#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>
#include <malloc.h>
#include <torch/cuda.h>

#include "solver/cli/program.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/train/checkpoint.hpp"
#include "solver/neuopt/train/course.hpp"
#include "solver/neuopt/train/validation.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd::neuopt {
namespace {

constexpr Seconds between_checkpoints{20};
constexpr auto checkpoint_name = "checkpoint.pt";
constexpr auto last_name = "last.safetensors";
constexpr auto best_name = "best.safetensors";

class Training {
public:
    Training(const TrainingPlan& plan, const Workplace& workplace, torch::Device device)
        : plan_(&plan),
          folder_(workplace.folder),
          learner_(plan.start, plan.seed, device),
          course_((plan.method == Method::ppo ? ppo_course : imitation_course)(plan, learner_, workplace)),
          validation_(plan, workplace),
          standing_(opened({plan.command, plan.start.checksum()})),
          earlier_seconds_(standing_.seconds) {}

    bool run(const std::atomic<bool>& stop) {
        fmt::print("{} parameters on the {}, at update {} of {}\n", plan_->start.parameter_count(),
                   learner_.device().is_cpu() ? "CPU" : "GPU", standing_.updates, course_->updates());
        try {
            advance(stop);
        } catch (const Interrupted&) {
            bar_.wipe();
        }
        save();
        return !stop;
    }

private:
    void advance(const std::atomic<bool>& stop) {
        for (;;) {
            const auto& curve = standing_.curve;
            if (curve.empty() || validations_due(standing_.updates) > validations_due(curve.back().updates))
                validate();
            if (standing_.updates == course_->updates() || stop) return;
            losses_.push_back(course_->update(standing_.updates));
            ++standing_.updates;
            show_progress();
            if (since_checkpoint_.elapsed() > between_checkpoints) save();
        }
    }

    [[nodiscard]] Standing opened(Standing start) {
        if (exists(folder_ / checkpoint_name))
            return read_checkpoint(folder_ / checkpoint_name, start, learner_);
        for (const char* const name : {last_name, best_name, "curve.csv", "curve.svg"}) {
            if (!exists(folder_ / name)) continue;
            fail(Fault::cannot_write, "{} has a {} but no {} to resume from; choose another --output",
                 folder_.string(), name, checkpoint_name);
        }
        make_folder(folder_);
        write_checkpoint(folder_ / checkpoint_name, start, learner_);
        return start;
    }

    [[nodiscard]] std::int64_t validations_due(std::int64_t updates) const {
        return updates * plan_->validation.count / course_->updates();
    }
    [[nodiscard]] double seconds() const { return earlier_seconds_ + stopwatch_.elapsed().count(); }

    [[nodiscard]] Weights weights() const {
        Weights weights = learner_.weights();
        weights.commands = plan_->start.commands;
        weights.commands.push_back(
            fmt::format("{}  # update {} of {}", plan_->command, standing_.updates, course_->updates()));
        return weights;
    }

    void show_progress() {
        const double share = static_cast<double>(standing_.updates) / static_cast<double>(course_->updates());
        bar_.show(share, fmt::format("update {}, loss {:.4g}, {} left", standing_.updates, losses_.back(),
                                     in_words(Seconds(seconds() * (1 - share) / share))));
    }

    void validate() {
        CurvePoint point{.updates = standing_.updates, .gaps = validation_.gaps(learner_.weights())};
        point.seconds = seconds();
        for (const double loss : losses_) point.loss += loss / static_cast<double>(losses_.size());
        losses_.clear();
        const bool best =
            std::all_of(standing_.curve.begin(), standing_.curve.end(),
                        [&](const CurvePoint& other) { return point.mean_gap() <= other.mean_gap(); });
        if (best) write_file(folder_ / best_name, weights_bytes(weights()));
        standing_.curve.push_back(point);
        write_curve(folder_, standing_.curve, plan_->sizes);
        save();
        bar_.wipe();
        fmt::print("update {:>7}  {:>8}  loss {:<9} gap {:.3f}%{}\n", point.updates,
                   in_words(Seconds(point.seconds)),
                   point.loss == 0 ? "-" : fmt::format("{:.4g}", point.loss), fmt::join(point.gaps, "% "),
                   best ? "  best so far" : "");
        static_cast<void>(std::fflush(stdout));
    }

    void save() {
        standing_.seconds = seconds();
        write_file(folder_ / last_name, weights_bytes(weights()));
        write_checkpoint(folder_ / checkpoint_name, standing_, learner_);
        since_checkpoint_ = {};
    }

    const TrainingPlan* plan_;
    Path folder_;
    ProgressBar bar_;
    Learner learner_;
    std::unique_ptr<Course> course_;
    Validation validation_;
    Standing standing_;
    double earlier_seconds_;
    std::vector<double> losses_;  // since the last validation
    Stopwatch stopwatch_;
    Stopwatch since_checkpoint_;
};

}  // namespace

bool train(const TrainingPlan& plan, const Workplace& workplace) {
    // Or glibc gives each update's tensors back to the system, and faults them in again.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    at::set_num_threads(workplace.threads);
    torch::manual_seed(plan.seed);
    const bool on_gpu = !workplace.cpu_only && torch::cuda::is_available();
    return Training(plan, workplace, on_gpu ? torch::kCUDA : torch::kCPU).run(*workplace.stop);
}

}  // namespace skd::neuopt
