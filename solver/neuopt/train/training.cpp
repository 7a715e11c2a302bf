#include "solver/neuopt/train/training.hpp"

#include <ATen/Parallel.h>
#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>
#include <malloc.h>
#include <torch/cuda.h>

#include "solver/cli/program.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/train/trainer.hpp"
#include "solver/neuopt/train/training_files.hpp"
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
    Training(const TrainingPlan& plan, const TrainingOptions& options, torch::Device device)
        : plan_(&plan),
          folder_(options.folder),
          networks_(plan.start, plan.seed, device),
          trainer_((plan.method == Method::ppo ? ppo_trainer : imitation_trainer)(plan, networks_, options)),
          validation_(plan, options),
          progress_(resume_or_begin({plan.command, plan.start.checksum()})),
          earlier_seconds_(progress_.seconds) {}

    bool run(const std::atomic<bool>& stop) {
        fmt::print("{} parameters on the {}, at update {} of {}\n", plan_->start.parameter_count(),
                   networks_.device.is_cpu() ? "CPU" : "GPU", progress_.updates, trainer_->updates());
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
            const auto& curve = progress_.curve;
            if (curve.empty() || validations_due(progress_.updates) > validations_due(curve.back().updates))
                validate();
            if (progress_.updates == trainer_->updates() || stop) return;
            losses_.push_back(trainer_->update(progress_.updates));
            ++progress_.updates;
            show_progress();
            if (since_checkpoint_.elapsed() > between_checkpoints) save();
        }
    }

    /// Resumes from the folder's checkpoint, or writes the first.
    [[nodiscard]] TrainingProgress resume_or_begin(TrainingProgress start) {
        if (exists(folder_ / checkpoint_name))
            return read_checkpoint(folder_ / checkpoint_name, start, networks_);
        for (const char* const name : {last_name, best_name, "curve.csv", "curve.svg"}) {
            if (!exists(folder_ / name)) continue;
            fail(Fault::cannot_write, "{} has a {} but no {} to resume from; choose another --output",
                 folder_.string(), name, checkpoint_name);
        }
        make_folder(folder_);
        write_checkpoint(folder_ / checkpoint_name, start, networks_);
        return start;
    }

    [[nodiscard]] std::int64_t validations_due(std::int64_t updates) const {
        return updates * plan_->validation.count / trainer_->updates();
    }
    [[nodiscard]] double seconds() const { return earlier_seconds_ + stopwatch_.elapsed().count(); }

    [[nodiscard]] Weights weights() const {
        Weights weights = networks_.weights();
        weights.commands = plan_->start.commands;
        weights.commands.push_back(
            fmt::format("{}  # update {} of {}", plan_->command, progress_.updates, trainer_->updates()));
        return weights;
    }

    void show_progress() {
        const double share =
            static_cast<double>(progress_.updates) / static_cast<double>(trainer_->updates());
        bar_.show(share, fmt::format("update {}, loss {:.4g}, {} left", progress_.updates, losses_.back(),
                                     in_words(Seconds(seconds() * (1 - share) / share))));
    }

    void validate() {
        CurvePoint point{.updates = progress_.updates, .gaps = validation_.gaps(networks_.weights())};
        point.seconds = seconds();
        if (!losses_.empty()) point.loss = mean(losses_);
        losses_.clear();
        const auto no_better = [&](const CurvePoint& other) { return mean(point.gaps) <= mean(other.gaps); };
        const bool best = std::ranges::all_of(progress_.curve, no_better);
        if (best) write_file(folder_ / best_name, weights_bytes(weights()));
        progress_.curve.push_back(point);
        write_curve(folder_, progress_.curve, plan_->sizes);
        save();
        bar_.wipe();
        const std::string loss = point.loss == 0 ? "-" : fmt::format("{:.4g}", point.loss);
        fmt::print("update {:>7}  {:>8}  loss {:<9} gap {:.3f}%{}\n", point.updates,
                   in_words(Seconds(point.seconds)), loss, fmt::join(point.gaps, "% "),
                   best ? "  best so far" : "");
        static_cast<void>(std::fflush(stdout));
    }

    void save() {
        progress_.seconds = seconds();
        write_file(folder_ / last_name, weights_bytes(weights()));
        write_checkpoint(folder_ / checkpoint_name, progress_, networks_);
        since_checkpoint_ = {};
    }

    const TrainingPlan* plan_;
    Path folder_;
    ProgressBar bar_;
    ActorCritic networks_;
    std::unique_ptr<Trainer> trainer_;
    Validation validation_;
    TrainingProgress progress_;
    double earlier_seconds_;
    std::vector<double> losses_;  // since the last validation
    Stopwatch stopwatch_;
    Stopwatch since_checkpoint_;
};

}  // namespace

bool train(const TrainingPlan& plan, const TrainingOptions& options) {
    // Without these, glibc gives each update's tensors back to the system, and faults them in again.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    at::set_num_threads(options.threads);
    torch::manual_seed(plan.seed);
    const bool on_gpu = !options.cpu_only && torch::cuda::is_available();
    return Training(plan, options, on_gpu ? torch::kCUDA : torch::kCPU).run(*options.stop);
}

}  // namespace skd::neuopt
