#pragma once

#include <cstdio>
#include <string_view>

#include "solver/io/path.hpp"

namespace skd {

/// A file that appears whole or not at all: it is written beside its destination and renamed by commit().
/// A destination that is no regular file, such as /dev/stdout, is written in place.
/// Every failure is an ExitCode::cannot_write.
class OutputFile {
public:
    explicit OutputFile(const Path& destination);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view text);
    void commit();

private:
    [[noreturn]] void refuse() const;

    Path destination_;
    Path draft_;
    std::FILE* stream_ = nullptr;
};

void write_file(const Path& path, std::string_view text);

/// Fails now if writing `path` later would, and leaves nothing behind.
void require_writable(const Path& path);

/// With its parents, unless it is there. Fails with ExitCode::cannot_write.
void make_folder(const Path& folder);

}  // namespace skd
