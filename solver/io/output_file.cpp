#include "solver/io/output_file.hpp"

#include <cstring>
#include <utility>

#include <boost/filesystem/operations.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include "solver/model/errors.hpp"

namespace skd {
namespace {

bool is_device_or_pipe(const Path& path) {
    boost::system::error_code ignored;
    return is_other(status(path, ignored));
}

}  // namespace

OutputFile::OutputFile(const Path& destination) : destination_(destination) {
    boost::system::error_code ignored;
    if (destination.empty() || is_directory(destination, ignored)) {
        fail(ExitCode::cannot_write, "cannot write '{}': it is a folder, not a file", destination.string());
    }
    if (is_device_or_pipe(destination)) {
        stream_ = std::fopen(destination.c_str(), "we");
    } else {
        struct stat old{};
        const bool replaces = stat(destination.c_str(), &old) == 0;
        if (!replaces && errno != ENOENT) refuse();
        if (replaces) {
            // A rename would replace a link, or a file that its owner has made read-only.
            if (access(destination.c_str(), W_OK) != 0) refuse();
            destination_ = canonical(destination);
        }
        draft_ = destination_.parent_path() / boost::filesystem::unique_path(".skd-%%%%%%%%%%%%.part");
        stream_ = std::fopen(draft_.c_str(), "wxe");
        // A private file stays private. A file system without modes refuses, which does no harm.
        if (replaces && stream_ != nullptr) fchmod(fileno(stream_), old.st_mode & ACCESSPERMS);
    }
    if (stream_ == nullptr) refuse();
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stream_) != text.size()) refuse();
}

void OutputFile::commit() {
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) refuse();
    if (!draft_.empty() && std::rename(draft_.c_str(), destination_.c_str()) != 0) refuse();
    draft_.clear();
}

void OutputFile::refuse() const {
    fail(ExitCode::cannot_write, "cannot write {}: {}", destination_.string(), std::strerror(errno));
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

void make_folder(const Path& folder) {
    boost::system::error_code error;
    create_directories(folder, error);
    if (error)
        fail(ExitCode::cannot_write, "cannot make the folder '{}': {}", folder.string(), error.message());
}

}  // namespace skd
