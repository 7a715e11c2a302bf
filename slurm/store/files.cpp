#include "slurm/store/files.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <sstream>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <fmt/format.h>

#include "solver/support/hash.hpp"
#include "solver/support/input_file.hpp"

namespace skd::campaigns {

std::optional<std::string> bytes_if_readable(const Path& path) {
    const std::ifstream file(path.string(), std::ios::binary);
    if (!file) return std::nullopt;
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return std::move(bytes).str();
}

std::string file_hash(const Path& path) {
    std::string bytes = read_bytes(path);
    Hash hash;
    hash.add(bytes.size());
    std::uint64_t word = 0;
    bytes.append(sizeof word - bytes.size() % sizeof word, '\0');
    for (std::size_t place = 0; place < bytes.size(); place += sizeof word) {
        std::memcpy(&word, &bytes[place], sizeof word);
        hash.add(word);
    }
    return fmt::format("{:016x}", hash.value());
}

std::vector<Path> entries_of(const Path& folder) {
    if (!is_directory(folder)) return {};
    std::vector<Path> entries(boost::filesystem::directory_iterator(folder), {});
    std::sort(entries.begin(), entries.end(),
              [](const Path& a, const Path& b) { return a.string() < b.string(); });
    return entries;
}

}  // namespace skd::campaigns
