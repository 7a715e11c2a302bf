#pragma once

#include <optional>
#include <string>

#include "solver/support/path.hpp"

namespace skd {

/// Held by one process at a time, and given up by the system however that process ends.
class FileLock {
public:
    /// Creates the file if need be. If another process holds it, this waits for its turn or, given a
    /// `refusal`, fails with that message. Every failure is a Fault::cannot_write.
    explicit FileLock(const Path& path, const std::optional<std::string>& refusal = std::nullopt);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Whether some process holds it at this moment. A file that cannot be opened is not held.
    [[nodiscard]] static bool held(const Path& path);

private:
    int file_;
};

}  // namespace skd
