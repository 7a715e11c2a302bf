#include "solver/front/destination.hpp"

#include <algorithm>
#include <cstring>

#include <boost/filesystem/operations.hpp>

#include "solver/cli/run_flags.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// Nothing if `read` refuses the file.
template <class Read>
auto if_readable(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool is_operand(const Path& path, const CommandLine& line) {
    return std::ranges::any_of(line.operands(), [&](const std::string& operand) {
        boost::system::error_code missing;
        return equivalent(path, operand, missing);
    });
}

/// What would be lost by writing over the file. Empty if nothing would.
std::string_view loss_at(const Path& path, const CommandLine& line, Destination::Replaces replaces) {
    using enum Destination::Replaces;
    const std::string text = if_readable([&] { return read_text(path); }).value_or("");
    if (!looks_like_json(text)) {
        const bool is_front = replaces == no_front && if_readable([&] { return parse_front_text(text, ""); });
        return is_front ? "holds a front" : "";
    }
    const auto result = if_readable([&] { return parse_result(text, "", Routes::skip); });
    if (!result) return "is JSON of a newer format or another kind";
    // Another solver's file may not say that it is of a run, but as an input it keeps its best solutions.
    const bool is_outside_run = !result->has_format && !is_operand(path, line);
    if (result->record.time > Seconds{} || is_outside_run) return "is the result of a run";
    const bool keeps_routes = replaces == merged_fronts && same_letters(path.extension().string(), ".json");
    return keeps_routes ? "" : "holds routes";
}

}  // namespace

Destination::Destination(const CommandLine& line, Replaces replaces) : path_(line.text("output")) {
    if (!path_) return;
    require_writable(*path_);
    if (!is_regular_file(*path_)) return;
    require_safe_output(line, *path_, replaces == Replaces::merged_fronts ? Arguments{} : line.operands());
    if (const std::string_view loss = loss_at(*path_, line, replaces); !loss.empty()) {
        fail(Fault::cannot_write, "will not write over {}, which {}", path_->string(), loss);
    }
}

bool Destination::has_extension(std::string_view extension) const {
    return path_ && same_letters(path_->extension().string(), extension);
}

void Destination::write(std::string_view text) const {
    if (path_) {
        write_file(*path_, text);
    } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        fail(Fault::cannot_write, "cannot print: {}", std::strerror(errno));
    }
}

Destination picture_destination(const CommandLine& line, std::string_view extension) {
    const Path path = line.required("output");
    if (path.has_extension() && !same_letters(path.extension().string(), extension)) {
        fail(Fault::bad_setting, "this command writes a {} file, so --output cannot be {}", extension,
             path.string());
    }
    return Destination(line);
}

}  // namespace skd
