#pragma once

#include <boost/filesystem/operations.hpp>

#include "solver/support/output_file.hpp"

namespace skd::test {

/// A new folder that is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder() { create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        boost::system::error_code ignored;
        remove_all(path_, ignored);
    }

    [[nodiscard]] const Path& path() const { return path_; }

    [[nodiscard]] Path write(const std::string& name, std::string_view text) const {
        write_file(path_ / name, text);
        return path_ / name;
    }

private:
    Path path_ =
        boost::filesystem::temp_directory_path() / boost::filesystem::unique_path("skd-%%%%%%%%%%%%");
};

}  // namespace skd::test
