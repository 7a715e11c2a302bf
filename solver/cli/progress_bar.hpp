#pragma once

#include <string_view>

namespace skd {

[[nodiscard]] bool stderr_is_terminal();

/// One line on stderr that is redrawn in place and wiped at the end. It shows only on a terminal.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { wipe(); }

    void show(double share, std::string_view text);
    void wipe() noexcept;

private:
    bool drawn_ = false;
};

}  // namespace skd
