#include "slurm/store/output_folder.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <fcntl.h>
#include <unistd.h>

#include "solver/support/errors.hpp"
#include "solver/support/hash.hpp"
#include "solver/support/input_file.hpp"

namespace skd::campaigns {

std::string Run::description() const { return fmt::format("{} on {}, seed {}", algorithm, instance, seed); }

Path OutputFolder::runs(const std::string& algorithm) const { return runs() / file_name_for(algorithm); }

Path OutputFolder::runs(const std::string& algorithm, const std::string& instance) const {
    return runs(algorithm) / file_name_for(instance);
}

Path OutputFolder::result(const Run& run) const {
    return runs(run.algorithm, run.instance) / fmt::format("{}.json", run.seed);
}

std::string file_name_for(std::string_view name) {
    std::string file;
    for (const char letter : name) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '/' || letter == '%' || code < ' ' || (letter == '.' && file.empty())) {
            file += fmt::format("%{:02X}", code);
        } else {
            file += letter;
        }
    }
    if (file.size() > NAME_MAX) fail(Fault::bad_input, "the name '{}' is too long for a folder", name);
    return file;
}

bool is_whole_result(const Path& path) {
    constexpr std::string_view ending = "]\n}\n";
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    if (file < 0) {
        // Taking a result that is out of reach for a missing one would overwrite it.
        if (errno == ENOENT || errno == ENOTDIR) return false;
        fail(Fault::bad_input, "cannot read {}: {}", path.string(), std::strerror(errno));
    }
    std::array<char, ending.size()> tail{};
    const bool whole =
        pread(file, tail.data(), tail.size(), lseek(file, 0, SEEK_END) - std::ssize(tail)) > 0 &&
        std::string_view(tail.data(), tail.size()) == ending;
    close(file);
    return whole;
}

std::string file_hash(const Path& path) {
    std::string bytes = read_bytes(path);
    Hash hash;
    hash.add(bytes.size());
    std::uint64_t word = 0;
    bytes.append(sizeof word - bytes.size() % sizeof word, '\0');
    for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof word) {
        std::memcpy(&word, &bytes[offset], sizeof word);
        hash.add(word);
    }
    return fmt::format("{:016x}", hash.value());
}

std::vector<Path> entries_of(const Path& folder) {
    if (!is_directory(folder)) return {};
    std::vector<Path> entries(boost::filesystem::directory_iterator(folder), {});
    std::ranges::sort(entries, {}, [](const Path& entry) -> const std::string& { return entry.string(); });
    return entries;
}

}  // namespace skd::campaigns
