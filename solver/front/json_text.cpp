#include "solver/front/json_text.hpp"

#include <nlohmann/json.hpp>

namespace skd {

std::string json_string(std::string_view text) {
    std::string escaped;
    for (const char letter :
         nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
        escaped += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
    }
    return escaped;
}

}  // namespace skd
