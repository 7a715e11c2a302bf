#pragma once

#include <cstdio>
#include <string_view>

#include "solver/support/path.hpp"

namespace skd {

/// A file that appears whole or not at all: it is written beside its destination and renamed by commit().
/// A device, a pipe and the file behind stdout or stderr are written in place.
/// Every failure is an Fault::cannot_write.
class OutputFile {
public:
    explicit OutputFile(const Path& destination);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view text);
    /// Until this is called, the destination is as it was, and destruction leaves no trace.
    void commit();

private:
    void open_draft();
    [[noreturn]] void refuse() const;

    Path destination_;
    Path draft_;
    bool replaces_ = false;
    std::FILE* stream_ = nullptr;
};

/// Writes the whole text, as one OutputFile.
void write_file(const Path& path, std::string_view text);

/// Fails now if writing `path` later would, and leaves nothing behind.
void require_writable(const Path& path);

/// Fails if both paths lead to one file.
void require_not_input(const Path& output, const Path& input);

/// With its parents, unless it is there. Fails with Fault::cannot_write.
void make_folder(const Path& folder);

}  // namespace skd
