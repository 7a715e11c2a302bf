#include "solver/neuopt/train/checkpoint.hpp"

#include <sstream>

#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/version.hpp"

namespace skd::neuopt {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standing, command, first_checksum, updates, seconds, curve)

namespace {

constexpr int checkpoint_format = 1;

Standing standing_in(torch::serialize::InputArchive& archive, const Path& path) {
    c10::IValue value;
    archive.read("format", value);
    require_known_format(path.string(), "checkpoint", static_cast<double>(value.toInt()), checkpoint_format);
    archive.read("standing", value);
    return nlohmann::json::parse(value.toStringRef());
}

}  // namespace

void write_checkpoint(const Path& path, const Standing& standing, Learner& learner) {
    torch::serialize::OutputArchive archive;
    archive.write("format", c10::IValue(checkpoint_format));
    archive.write("standing", c10::IValue(nlohmann::json(standing).dump()));
    learner.actor_training().save(archive, "actor");
    learner.critic_training().save(archive, "critic");
    std::ostringstream bytes;
    archive.save_to(bytes);
    write_file(path, bytes.view());
}

Standing read_checkpoint(const Path& path, const Standing& start, Learner& learner) {
    const std::string bytes = read_bytes(path);
    try {
        torch::serialize::InputArchive archive;
        archive.load_from(bytes.data(), bytes.size(), learner.device());
        Standing standing = standing_in(archive, path);
        if (standing.command != start.command || standing.first_checksum != start.first_checksum) {
            fail(Fault::bad_input,
                 "{} is of another training, or of other first weights. Choose another --output, or resume "
                 "with\n  {}",
                 path.string(), standing.command);
        }
        learner.actor_training().load(archive, "actor");
        learner.critic_training().load(archive, "critic");
        return standing;
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        fail(Fault::bad_input,
             "{} is damaged; a new training can go on --from the last.safetensors beside it", path.string());
    }
}

}  // namespace skd::neuopt
