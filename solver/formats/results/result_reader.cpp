#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include <simdjson.h>

#include "solver/formats/results/result_file.hpp"
#include "solver/formats/results/result_schema.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

namespace ondemand = simdjson::ondemand;
using JsonValue = ondemand::value;

/// Reads a result in one pass, without building a tree of its JSON.
class ResultParser {
public:
    ResultParser(std::string source, Routes routes) : source_(std::move(source)), routes_(routes) {}

    StoredResult parse(std::string text) {
        text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
        ondemand::parser parser;
        try {
            ondemand::document document = parser.iterate(text.data(), text.size(), text.capacity());
            const bool ours = has_known_format(document.get_object());
            document.rewind();
            StoredResult result = read_root(document.get_object(), ours);
            if (document.current_location().error() == simdjson::SUCCESS)
                refuse("more text follows the result");
            return result;
        } catch (const simdjson::simdjson_error& error) {
            if (error.error() == simdjson::INCORRECT_TYPE || error.error() == simdjson::NUMBER_ERROR) {
                refuse(fmt::format("'{}' holds a value of the wrong kind", key_));
            }
            if (error.error() == simdjson::UTF8_ERROR) refuse("JSON must be saved as UTF-8, and this is not");
            refuse("the JSON is cut short or damaged");
        }
    }

private:
    [[noreturn]] void refuse(std::string_view reason) const {
        const std::string solution =
            solution_number_ > 0 ? fmt::format(", solution {}", solution_number_) : "";
        fail(Fault::bad_input, "{}{}: {}", source_, solution, reason);
    }

    void for_each_field(ondemand::object object, auto visit) {
        for (ondemand::field field : object) {
            key_ = field.unescaped_key().value();
            visit(std::string_view(key_), field.value());
        }
    }

    static bool is_null(JsonValue value) { return value.type() == ondemand::json_type::null; }
    static bool is_number(JsonValue value) { return value.type() == ondemand::json_type::number; }

    /// Programs that keep their numbers as reals write 5.0.
    template <class Integer = int>
    static Integer int_of(JsonValue value) {
        const double number = value.get_double();
        if (number != std::trunc(number) ||
            number < static_cast<double>(std::numeric_limits<Integer>::min()) ||
            number >= static_cast<double>(std::numeric_limits<Integer>::max())) {
            throw simdjson::simdjson_error(simdjson::NUMBER_ERROR);
        }
        return static_cast<Integer>(number);
    }

    // Never by key, here or below: simdjson's look-up crashes on a damaged object that lacks the key.
    bool has_known_format(ondemand::object root) {
        for (ondemand::field field : root) {
            if (field.key() != format_key) continue;
            key_ = format_key;
            require_known_format(source_, "result", int_of(field.value()), result_format);
            return true;
        }
        return false;
    }

    /// An outside solver may use our keys in a sense of its own, so only its effort is read.
    StoredResult read_root(ondemand::object root, bool ours) {
        StoredResult result{.has_format = ours};
        bool has_solutions = false;
        for_each_field(root, [&](std::string_view key, JsonValue json) {
            if (key == solutions_key) {
                has_solutions = true;
                result.solutions = read_solutions(json);
            } else if (key == "iterations" && is_number(json)) {
                result.record.iterations = std::llround(json.get_double().value());
            } else if (ours ? !is_null(json) : key == "seconds" && is_number(json)) {
                read_member(key, json, result.record);
            }
        });
        if (!has_solutions) refuse("this JSON has no 'solutions', so it is no result");
        return result;
    }

    /// Passes over a key that the record does not have.
    void read_member(std::string_view key, JsonValue json, auto& record) {
        for_each_key(record, [&](std::string_view known, auto&&... member) {
            if (known == key) this->read(json, member...);
        });
    }

    template <class Record>
    void read(JsonValue object, Record& record) {
        for_each_field(object, [&](std::string_view key, JsonValue json) { read_member(key, json, record); });
    }

    static void read(JsonValue json, std::string& text) { text = json.get_string().value(); }
    static void read(JsonValue json, bool& flag) { flag = json.get_bool(); }
    static void read(JsonValue json, double& number) { number = json.get_double(); }
    static void read(JsonValue json, Seconds& time) { time = Seconds(json.get_double().value()); }
    static void read(JsonValue json, int& number) { number = int_of(json); }
    static void read(JsonValue json, std::int64_t& number) { number = int_of<std::int64_t>(json); }

    /// A real cannot hold every seed.
    static void read(JsonValue json, std::uint64_t& seed) {
        seed = json.is_integer() ? json.get_uint64().value() : int_of<std::uint64_t>(json);
    }

    static void read(JsonValue json, decltype(ParameterRecord::value)& value) {
        if (json.type() == ondemand::json_type::string) {
            read(json, value.emplace<std::string>());
        } else if (json.is_integer()) {
            value = json.get_int64().value();
        } else {
            value = json.get_double().value();
        }
    }

    template <class Value>
    void read(JsonValue json, std::optional<Value>& value) {
        if (!is_null(json)) read(json, value.emplace());
    }

    template <class Item>
    void read(JsonValue list, std::vector<Item>& items) {
        for (auto json : list.get_array()) read(json.value(), items.emplace_back());
    }

    template <NamedValue Item>
    void read(JsonValue object, std::vector<Item>& items) {
        for_each_field(object, [&](std::string_view key, JsonValue json) {
            auto& [name, value] = items.emplace_back(Item{std::string(key)});
            read(json, value);
        });
    }

    void read(JsonValue list, auto& items, auto member) {
        std::size_t index = 0;
        for (auto json : list.get_array()) {
            if (index == items.size()) items.emplace_back();
            read(json.value(), items[index++].*member);
        }
    }

    std::vector<StoredSolution> read_solutions(JsonValue list) {
        std::vector<StoredSolution> solutions;
        for (auto object : list.get_array()) {
            ++solution_number_;
            key_ = solutions_key;
            solutions.push_back(read_solution(object.value()));
        }
        solution_number_ = 0;
        return solutions;
    }

    StoredSolution read_solution(JsonValue object) {
        constexpr double absent = std::numeric_limits<double>::quiet_NaN();
        StoredSolution solution{{absent, absent}};
        bool has_routes = false;
        for_each_field(object, [&](std::string_view key, JsonValue json) {
            read_member(key, json, solution.point);
            if (key != routes_key) return;
            has_routes = true;
            read_routes(json, solution);
        });
        for_each_key(solution.point, [&](std::string_view key, double objective) {
            if (std::isnan(objective)) refuse(fmt::format("'{}' is missing", key));
        });
        if (!has_routes && routes_ == Routes::read) refuse("'routes' is missing");
        return solution;
    }

    void read_routes(JsonValue list, StoredSolution& solution) {
        for (ondemand::array route : list.get_array()) {
            tour_.clear();
            bool empty = true;
            for (auto customer : route) {
                empty = false;
                if (routes_ == Routes::read) tour_.push_back(int_of(customer.value()));
            }
            if (!empty) ++solution.vehicles;
            if (routes_ == Routes::read) solution.routes.push_back(tour_);
        }
    }

    std::string source_;
    Routes routes_;
    std::string_view key_;  // the last one met, for messages
    int solution_number_ = 0;
    Tour tour_;  // grown here and then copied, so that the stored tours have no spare capacity
};

}  // namespace

Front points_of(const std::vector<StoredSolution>& solutions) {
    const auto points = std::views::transform(solutions, &StoredSolution::point);
    return {points.begin(), points.end()};
}

StoredResult read_result(const Path& path, Routes routes) {
    return parse_result(read_text(path), path.string(), routes);
}

StoredResult parse_result(std::string text, const std::string& source, Routes routes) {
    if (!trimmed(text).starts_with('{')) {
        fail(Fault::bad_input, "{} is {}, and a result is a JSON object with 'solutions'", source,
             trimmed(text).empty() ? "empty" : "of another kind");
    }
    return ResultParser(source, routes).parse(std::move(text));
}

bool looks_like_json(std::string_view text) {
    return trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
}

}  // namespace skd
