#include "solver/neuopt/train/training_files.hpp"

#include <cmath>
#include <sstream>

#include <nlohmann/json.hpp>

#include "solver/plot/chart.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/table.hpp"
#include "solver/support/version.hpp"

namespace skd::neuopt {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CurvePoint, updates, seconds, loss, gaps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingProgress, command, first_checksum, updates, seconds, curve)

namespace {

constexpr int checkpoint_format = 1;

TrainingProgress progress_in(torch::serialize::InputArchive& archive, const Path& path) {
    c10::IValue value;
    archive.read("format", value);
    require_known_format(path.string(), "checkpoint", static_cast<double>(value.toInt()), checkpoint_format);
    archive.read("standing", value);
    return nlohmann::json::parse(value.toStringRef());
}

}  // namespace

void write_checkpoint(const Path& path, const TrainingProgress& progress, const ActorCritic& networks) {
    torch::serialize::OutputArchive archive;
    archive.write("format", c10::IValue(checkpoint_format));
    archive.write("standing", c10::IValue(nlohmann::json(progress).dump()));
    networks.actor_optimiser.save(archive, "actor");
    networks.critic_optimiser.save(archive, "critic");
    std::ostringstream bytes;
    archive.save_to(bytes);
    write_file(path, bytes.view());
}

TrainingProgress read_checkpoint(const Path& path, const TrainingProgress& start, ActorCritic& networks) {
    const std::string bytes = read_bytes(path);
    try {
        torch::serialize::InputArchive archive;
        archive.load_from(bytes.data(), bytes.size(), networks.device);
        TrainingProgress progress = progress_in(archive, path);
        if (progress.command != start.command || progress.first_checksum != start.first_checksum) {
            fail(Fault::bad_input,
                 "{} is of another training or other first weights. Choose another --output, or resume "
                 "with\n  {}",
                 path.string(), progress.command);
        }
        networks.actor_optimiser.load(archive, "actor");
        networks.critic_optimiser.load(archive, "critic");
        return progress;
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        fail(Fault::bad_input,
             "{} is damaged; a new training can go on --from the last.safetensors beside it", path.string());
    }
}

void write_curve(const Path& folder, const std::vector<CurvePoint>& curve, const std::vector<int>& sizes) {
    std::vector<Row> rows{{"updates", "seconds", "loss"}};
    plot::Chart gaps{"Validation", {"updates"}, {"gap (%)", true}};
    plot::Chart losses{"Training", {"updates"}, {"loss", true}, {{"", {}, plot::Style::marked_line}}};
    for (const int size : sizes) {
        rows.front().emplace_back(fmt::format("gap_{}", size));
        gaps.series.push_back({fmt::format("n = {}", size), {}, plot::Style::marked_line});
    }
    for (const CurvePoint& point : curve) {
        const auto updates = static_cast<double>(point.updates);
        rows.push_back({point.updates, point.seconds, point.loss != 0 ? point.loss : NAN});
        losses.series.front().data.push_back({updates, point.loss});
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            rows.back().emplace_back(point.gaps[index]);
            // A logarithmic axis cannot show a gap of 0.
            gaps.series[index].data.push_back({updates, std::max(point.gaps[index], 0.001)});
        }
    }
    write_file(folder / "curve.csv", csv_text(rows));
    write_file(folder / "curve.svg", to_svg(plot::Figure{{gaps, losses}}));
}

}  // namespace skd::neuopt
