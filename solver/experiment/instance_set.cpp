#include "solver/experiment/instance_set.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include <boost/filesystem/operations.hpp>
#include <fmt/ranges.h>
#include <glob.h>
#include <string.h>  // NOLINT(modernize-deprecated-headers): strverscmp is not in <cstring>

#include "solver/formats/instances/castro_reader.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"

namespace skd {
namespace {

/// The folders that exist at the start of `path` are taken literally, even if one has brackets in its name.
Path glob_pattern(const Path& path) {
    boost::system::error_code ignored;
    if (!path.empty() && !is_directory(path, ignored))
        return glob_pattern(path.parent_path()) / path.filename();
    std::string escaped;
    for (const char letter : path.string()) {
        if (std::string_view("*?[\\").find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::set<Path> glob_matches(const Path& pattern) {
    glob_t found{};
    glob(pattern.c_str(), GLOB_NOSORT, nullptr, &found);
    std::set<Path> matches(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    return matches;
}

bool is_companion(const Path& file) {
    const std::string name = upper_case(file.filename().string());
    return name.starts_with("README") || name.ends_with(".SOL") || name.ends_with(".TOUR") ||
           name.ends_with(".JSON") || (name.ends_with("MATRIX.DAT") && !castro_stem(file));
}

}  // namespace

std::vector<Path> instance_files(const Path& path) {
    boost::system::error_code ignored;
    const bool folder = is_directory(path, ignored);
    if (!folder && exists(path, ignored)) return {path};
    const std::set<Path> matches = glob_matches(folder ? glob_pattern(path) / "*" : glob_pattern(path));
    std::set<std::string> castro_stems;
    std::vector<Path> files;
    for (const Path& file : matches) {
        if (!is_regular_file(file, ignored) || is_companion(file)) continue;
        const auto stem = castro_stem(file);
        if (stem && !castro_stems.insert(*stem).second) continue;
        const Path specs = stem ? *stem + "Specs.dat" : "";
        files.push_back(matches.contains(specs) ? specs : file);
    }
    std::ranges::sort(files,
                      [](const Path& a, const Path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    return files;
}

std::vector<Path> required_instance_files(std::span<const std::string> paths,
                                          const std::vector<std::string_view>& extensions) {
    std::vector<Path> all;
    for (const std::string& path : paths) {
        std::vector<Path> files = instance_files(path);
        const auto unwanted = [&](const Path& file) {
            return std::ranges::none_of(extensions, std::bind_front(same_letters, file.extension().string()));
        };
        boost::system::error_code ignored;
        const bool filtered = !extensions.empty() && is_directory(Path(path), ignored);
        if (filtered) std::erase_if(files, unwanted);
        std::ranges::sort(files);
        if (files.empty() && filtered)
            fail(Fault::bad_input, "{} has no {} file", path, fmt::join(extensions, " or "));
        if (files.empty()) fail(Fault::bad_input, "no instance file matches {}", path);
        all.insert(all.end(), files.begin(), files.end());
    }
    return all;
}

}  // namespace skd
