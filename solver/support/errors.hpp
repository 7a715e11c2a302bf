#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace skd {

/// What kind of thing is wrong.
enum class Fault : std::uint8_t { bad_setting, bad_input, impossible_instance, cannot_write, no_solution };

/// A setting that could mend a failure. Each program says in its own terms how to give it.
struct Remedy {
    std::string setting;  // the name that its flag and its YAML key share
    std::string value;    // one to try, a placeholder in capitals, or empty
};

/// A failure that the user can mend. Its message says what is wrong, and never which flag to pass.
/// Any other exception is a fault in skd.
class Error : public std::runtime_error {
public:
    /// `remedies` are alternatives.
    Error(Fault fault, const std::string& message, std::vector<Remedy> remedies = {})
        : std::runtime_error(message),
          fault_(fault),
          remedies_(std::make_shared<const std::vector<Remedy>>(std::move(remedies))) {}

    [[nodiscard]] Fault fault() const { return fault_; }
    [[nodiscard]] const std::vector<Remedy>& remedies() const { return *remedies_; }

    /// The same failure, with a file or a line before its message.
    [[nodiscard]] Error at(std::string_view source) const {
        return {fault_, fmt::format("{}: {}", source, what()), remedies()};
    }

private:
    Fault fault_;
    std::shared_ptr<const std::vector<Remedy>> remedies_;  // shared, as copying an exception must not throw
};

template <class... Arguments>
[[noreturn]] void fail(Fault fault, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Error(fault, fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace skd
