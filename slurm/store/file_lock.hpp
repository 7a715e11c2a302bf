#pragma once

#include "solver/io/path.hpp"

namespace skd::campaigns {

/// Held by one process at a time, and given up by the system however that process ends.
class FileLock {
public:
    /// Waits for its turn.
    explicit FileLock(const Path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    [[nodiscard]] static bool held(const Path& path);

private:
    int file_;
};

}  // namespace skd::campaigns
