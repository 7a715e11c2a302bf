#include "solver/io/text_template.hpp"

namespace skd {

std::string fill_template(std::string_view text, const std::map<std::string_view, std::string_view>& values) {
    std::string filled;
    for (auto open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
        const std::size_t close = text.find("}}", open);
        if (close == std::string_view::npos) break;
        const auto value = values.find(text.substr(open + 2, close - open - 2));
        if (value == values.end()) {
            filled += text.substr(0, open + 1);
            text.remove_prefix(open + 1);
        } else {
            filled.append(text.substr(0, open)).append(value->second);
            text.remove_prefix(close + 2);
        }
    }
    return filled.append(text);
}

}  // namespace skd
