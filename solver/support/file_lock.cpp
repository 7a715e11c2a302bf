#include "solver/support/file_lock.hpp"

#include <cstring>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "solver/support/errors.hpp"

namespace skd {

// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): open()

FileLock::FileLock(const Path& path, const std::optional<std::string>& refusal)
    : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (file_ >= 0 && flock(file_, refusal ? LOCK_EX | LOCK_NB : LOCK_EX) == 0) return;
    const int cause = errno;
    close(file_);
    if (refusal && cause == EWOULDBLOCK) throw Error(Fault::cannot_write, *refusal);
    // Lustre mounted without flock, and NFS without its lock service.
    const bool no_locks = cause == ENOSYS || cause == ENOLCK || cause == EOPNOTSUPP;
    fail(
        Fault::cannot_write, "cannot lock {}: {}", path.string(),
        no_locks ? "this file system has no locks, so the folder must lie on another" : std::strerror(cause));
}

FileLock::~FileLock() { close(file_); }

bool FileLock::held(const Path& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    const bool taken = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return taken;
}

// NOLINTEND(cppcoreguidelines-pro-type-vararg)

}  // namespace skd
