#include "solver/front/destination.hpp"

#include <cstring>

#include <boost/filesystem/operations.hpp>

#include "solver/io/output_file.hpp"
#include "solver/io/result_reader.hpp"
#include "solver/io/text.hpp"
#include "solver/model/errors.hpp"

namespace skd {
namespace {

void require_no_input(const Path& path, const CommandLine& line, Destination::Inputs operands) {
    Arguments inputs = operands == Destination::Inputs::kept ? line.operands() : Arguments{};
    for (const char* flag : {"instance", "reference", "config", "distance-matrix", "time-matrix"}) {
        if (const auto input = line.text(flag)) inputs.push_back(*input);
    }
    for (const std::string& input : inputs) {
        boost::system::error_code missing;
        if (equivalent(path, input, missing)) {
            fail(ExitCode::cannot_write, "will not write over {}, which this command reads", path.string());
        }
    }
}

bool holds_a_run(const Path& path) {
    try {
        return read_result(path, Routes::skip).record.time > Seconds{};
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Destination::Destination(const CommandLine& line, Inputs inputs) : path_(line.text("output")) {
    if (!path_) return;
    require_writable(*path_);
    if (!is_regular_file(*path_)) return;
    require_no_input(*path_, line, inputs);
    // `--output runs/*.json` makes the first run the output.
    if (holds_a_run(*path_)) {
        fail(ExitCode::cannot_write, "will not write over {}, which is the result of a run", path_->string());
    }
}

bool Destination::has_extension(std::string_view extension) const {
    return path_ && same_letters(path_->extension().string(), extension);
}

void Destination::write(std::string_view text) const {
    if (path_) {
        write_file(*path_, text);
    } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        fail(ExitCode::cannot_write, "cannot print: {}", std::strerror(errno));
    }
}

Destination picture_destination(const CommandLine& line, std::string_view extension) {
    const Path path = line.required("output");
    if (path.has_extension() && !same_letters(path.extension().string(), extension)) {
        fail(ExitCode::usage, "this command writes a {} file, so --output cannot be {}", extension,
             path.string());
    }
    return Destination(line);
}

}  // namespace skd
