#include "solver/support/output_file.hpp"

#include <cstring>
#include <optional>
#include <utility>

#include <boost/filesystem/operations.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include "solver/support/errors.hpp"

namespace skd {
namespace {

bool is_device_or_pipe(const Path& path) {
    boost::system::error_code ignored;
    return is_other(status(path, ignored));
}

/// With `--output /dev/stdout >>log`, a rename would drop all that the log holds.
std::optional<int> standard_stream_at(const Path& path) {
    struct stat file{};
    if (stat(path.c_str(), &file) != 0) return std::nullopt;
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat stream{};
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino) {
            return descriptor;
        }
    }
    return std::nullopt;
}

}  // namespace

OutputFile::OutputFile(const Path& destination) : destination_(destination) {
    boost::system::error_code ignored;
    if (destination.empty() || is_directory(destination, ignored)) {
        fail(Fault::cannot_write, "cannot write '{}': it is a folder, not a file", destination.string());
    }
    if (is_device_or_pipe(destination)) {
        stream_ = std::fopen(destination.c_str(), "we");
    } else if (const auto descriptor = standard_stream_at(destination)) {
        stream_ = fdopen(dup(*descriptor), "w");
    } else {
        open_draft();
    }
    if (stream_ == nullptr) refuse();
}

void OutputFile::open_draft() {
    struct stat old{};
    replaces_ = stat(destination_.c_str(), &old) == 0;
    if (!replaces_ && errno != ENOENT) refuse();
    if (replaces_) {
        // A rename would replace a link, or a file that its owner has made read-only.
        if (access(destination_.c_str(), W_OK) != 0) refuse();
        destination_ = canonical(destination_);
    }
    draft_ = destination_.parent_path() / boost::filesystem::unique_path(".skd-%%%%%%%%%%%%.part");
    stream_ = std::fopen(draft_.c_str(), "wxe");
    // A private file stays private. A file system without modes refuses, which does no harm.
    if (replaces_ && stream_ != nullptr) fchmod(fileno(stream_), old.st_mode & ACCESSPERMS);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stream_) != text.size()) refuse();
}

void OutputFile::commit() {
    // The rename may reach the disk before the data, and a crash would then leave neither old nor new.
    if (replaces_ && (std::fflush(stream_) != 0 || (fdatasync(fileno(stream_)) != 0 && errno != EINVAL)))
        refuse();
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) refuse();
    if (!draft_.empty() && std::rename(draft_.c_str(), destination_.c_str()) != 0) refuse();
    draft_.clear();
}

void OutputFile::refuse() const {
    fail(Fault::cannot_write, "cannot write {}: {}", destination_.string(), std::strerror(errno));
}

void write_file(const Path& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

void require_writable(const Path& path) {
    // Opening and closing a pipe would end its reader's input.
    if (!is_device_or_pipe(path)) const OutputFile trial(path);
}

void require_not_input(const Path& output, const Path& input) {
    boost::system::error_code missing;
    if (is_regular_file(output, missing) && equivalent(output, input, missing)) {
        fail(Fault::cannot_write, "will not write over {}, which this command reads", output.string());
    }
}

void make_folder(const Path& folder) {
    boost::system::error_code error;
    create_directories(folder, error);
    if (error) fail(Fault::cannot_write, "cannot make the folder '{}': {}", folder.string(), error.message());
}

}  // namespace skd
