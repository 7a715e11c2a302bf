#include "solver/io/front_file.hpp"

#include <fmt/core.h>

#include "solver/io/text_file.hpp"

namespace skd {

Front read_front(const Path& path) {
    const std::string text = read_text(path);
    LineReader reader(text, path.string());
    Front front;
    while (reader.advance()) {
        if (reader.line().starts_with('#')) continue;
        const auto& words = reader.words();
        if (words.size() != 2) {
            reader.refuse(fmt::format("expected 2 values (cost, waiting), found {}", words.size()));
        }
        front.push_back({reader.number(words[0], "the cost"), reader.number(words[1], "the waiting")});
    }
    if (front.empty()) reader.refuse("the front holds no point");
    return front;
}

}  // namespace skd
