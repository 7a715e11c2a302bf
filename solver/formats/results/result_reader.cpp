#include <cmath>
#include <limits>
#include <utility>

#include <simdjson.h>

#include "solver/formats/results/result_file.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

namespace ondemand = simdjson::ondemand;
using JsonValue = ondemand::value;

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
    [[noreturn]] void refuse(std::string_view problem) const {
        const std::string place = solution_number_ > 0 ? fmt::format(", solution {}", solution_number_) : "";
        fail(Fault::bad_input, "{}{}: {}", source_, place, problem);
    }

    template <class Visit>
    void for_each_field(ondemand::object object, Visit visit) {
        for (ondemand::field field : object) {
            key_ = field.unescaped_key().value();
            visit(std::string_view(key_), field.value());
        }
    }

    static bool is_null(JsonValue value) { return value.type() == ondemand::json_type::null; }
    static std::string string_of(JsonValue value) { return std::string(value.get_string().value()); }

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

    /// A real cannot hold every seed.
    static std::uint64_t seed_of(JsonValue value) {
        return value.is_integer() ? value.get_uint64().value() : int_of<std::uint64_t>(value);
    }

    // Never by key, here or below: simdjson's look-up crashes on a damaged object that lacks the key.
    bool has_known_format(ondemand::object root) {
        for (ondemand::field field : root) {
            if (field.key() != "format") continue;
            key_ = "format";
            require_known_format(source_, "result", int_of(field.value()), result_format);
            return true;
        }
        return false;
    }

    StoredResult read_root(ondemand::object root, bool ours) {
        StoredResult result{.has_format = ours};
        bool has_solutions = false;
        for_each_field(root, [&](std::string_view key, JsonValue value) {
            if (key == "solutions") {
                has_solutions = true;
                result.solutions = read_solutions(value);
            } else if (ours ? !is_null(value) : is_effort(key, value)) {
                read_record_field(key, value, result.record);
            }
        });
        if (!has_solutions) refuse("this JSON has no 'solutions', so it is no result");
        return result;
    }

    /// An outside solver may use our other keys in a sense of its own.
    static bool is_effort(std::string_view key, JsonValue value) {
        return (key == "seconds" || key == "iterations") && value.type() == ondemand::json_type::number;
    }

    void read_record_field(std::string_view key, JsonValue value, RunRecord& record) {
        if (key == "instance") record.instance = read_instance_record(value);
        if (key == "preset") record.preset = string_of(value);
        if (key == "parameters") record.parameters = read_parameters(value);
        if (key == "seed") record.seed = seed_of(value);
        if (key == "warm_start") record.warm_start = string_of(value);
        if (key == "learned_from") record.learned_from = string_of(value);
        if (key == "seconds") record.time = Seconds(value.get_double().value());
        if (key == "iterations") record.iterations = std::llround(value.get_double().value());
        if (key == "interrupted") record.interrupted = value.get_bool();
        if (key == "bounds") record.bounds = read_bounds(value);
        if (key == "score") record.score = value.get_double().value();
        if (key == "phase_seconds") record.activity.phases = read_phases(value);
        if (key == "learning") record.activity.learned = read_learned(value);
        if (key == "trace") {
            for (const JsonValue point : value.get_array()) record.trace.push_back(read_trace_point(point));
        }
    }

    std::vector<PhaseTime> read_phases(JsonValue object) {
        std::vector<PhaseTime> phases;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            phases.push_back({std::string(key), Seconds(value.get_double().value())});
        });
        return phases;
    }

    /// One of the lists that have a number per pattern size.
    template <class Count>
    static void read_counts(JsonValue list, Count InjectionCount::* member, Learned& learned) {
        std::size_t place = 0;
        for (const JsonValue count : list.get_array()) {
            if (place == learned.injections.size()) learned.injections.emplace_back();
            learned.injections[place++].*member = int_of<Count>(count);
        }
    }

    Learned read_learned(JsonValue object) {
        Learned learned;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (key == "sizes") read_counts(value, &InjectionCount::size, learned);
            if (key == "injections_tried") read_counts(value, &InjectionCount::tried, learned);
            if (key == "injections_successful") read_counts(value, &InjectionCount::successful, learned);
            if (key != "patterns") return;
            for (ondemand::array group : value.get_array()) {
                std::vector<int>& counts = learned.patterns.emplace_back();
                for (const JsonValue count : group) counts.push_back(int_of(count));
            }
        });
        return learned;
    }

    InstanceRecord read_instance_record(JsonValue object) {
        InstanceRecord instance;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (key == "name") instance.name = string_of(value);
            if (key == "hash") instance.hash = string_of(value);
            if (key == "customers") instance.customers = int_of(value);
            if (key == "rounding") instance.conventions.rounding = string_of(value);
            if (key == "steps_per_unit") instance.conventions.steps_per_unit = int_of<std::int64_t>(value);
            if (key == "max_vehicles" && !is_null(value)) instance.max_vehicles = int_of(value);
        });
        return instance;
    }

    std::vector<ParameterRecord> read_parameters(JsonValue object) {
        std::vector<ParameterRecord> parameters;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (value.type() == ondemand::json_type::string) {
                parameters.push_back({std::string(key), string_of(value)});
            } else if (value.is_integer()) {
                parameters.push_back({std::string(key), value.get_int64().value()});
            } else {
                parameters.push_back({std::string(key), value.get_double().value()});
            }
        });
        return parameters;
    }

    Bounds read_bounds(JsonValue object) {
        Bounds bounds;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (key == "ideal") bounds.ideal = read_point(value);
            if (key == "corner") bounds.corner = read_point(value);
        });
        return bounds;
    }

    Point read_point(JsonValue object) {
        Point point;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (key == "cost") point.cost = value.get_double();
            if (key == "waiting") point.second = value.get_double();
        });
        return point;
    }

    TracePoint read_trace_point(JsonValue object) {
        TracePoint point;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (key == "seconds") point.time = Seconds(value.get_double().value());
            if (key == "iterations") point.iterations = int_of<std::int64_t>(value);
            if (key == "score") point.score = value.get_double();
            if (key == "cheapest") point.cheapest = value.get_double();
            if (key == "points") point.points = int_of(value);
        });
        return point;
    }

    std::vector<StoredSolution> read_solutions(JsonValue list) {
        std::vector<StoredSolution> solutions;
        for (const JsonValue object : list.get_array()) {
            ++solution_number_;
            key_ = "solutions";
            solutions.push_back(read_solution(object));
        }
        solution_number_ = 0;
        return solutions;
    }

    StoredSolution read_solution(JsonValue object) {
        constexpr double absent = std::numeric_limits<double>::quiet_NaN();
        StoredSolution solution{{absent, absent}};
        bool has_routes = false;
        for_each_field(object, [&](std::string_view key, JsonValue value) {
            if (key == "cost") solution.point.cost = value.get_double();
            if (key == "waiting") solution.point.second = value.get_double();
            if (key == "routes") {
                has_routes = true;
                read_routes(value, solution);
            }
        });
        if (std::isnan(solution.point.cost)) refuse("'cost' is missing");
        if (std::isnan(solution.point.second)) refuse("'waiting' is missing");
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
    Front front;
    front.reserve(solutions.size());
    for (const StoredSolution& solution : solutions) front.push_back(solution.point);
    return front;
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
