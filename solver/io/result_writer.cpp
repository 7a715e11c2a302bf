#include "solver/io/result_writer.hpp"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include "solver/io/output_file.hpp"

namespace skd {
namespace {

using OrderedJson = nlohmann::ordered_json;

template <class Value>
OrderedJson value_or_null(const std::optional<Value>& value) {
    return value ? OrderedJson(*value) : OrderedJson();
}

std::string compact_text(const OrderedJson& value) {
    return value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

OrderedJson instance_object(const InstanceRecord& instance) {
    return {{"name", instance.name},
            {"hash", instance.hash},
            {"customers", instance.customers},
            {"rounding", instance.conventions.rounding},
            {"steps_per_unit", instance.conventions.steps_per_unit},
            {"max_vehicles", value_or_null(instance.max_vehicles)}};
}

OrderedJson point_json(Point point) { return {{"cost", point.cost}, {"waiting", point.waiting}}; }

OrderedJson phases_json(const std::vector<PhaseTime>& phases) {
    OrderedJson seconds = OrderedJson::object();
    for (const auto& [phase, time] : phases) seconds[phase] = time.count();
    return seconds;
}

OrderedJson learned_json(const Learned& learned) {
    OrderedJson json;
    for (const InjectionCount& count : learned.injections) {
        json["sizes"].push_back(count.size);
        json["injections_tried"].push_back(count.tried);
        json["injections_successful"].push_back(count.successful);
    }
    json["patterns"] = learned.patterns;
    return json;
}

OrderedJson record_json(const RunRecord& record) {
    OrderedJson parameters = OrderedJson::object();
    for (const ParameterRecord& parameter : record.parameters) {
        std::visit([&](const auto& value) { parameters[parameter.name] = value; }, parameter.value);
    }
    OrderedJson trace = OrderedJson::array();
    for (const TracePoint& point : record.trace) {
        trace.push_back({{"seconds", point.time.count()},
                         {"iterations", point.iterations},
                         {"score", point.score},
                         {"cheapest", point.cheapest},
                         {"points", point.points}});
    }
    OrderedJson bounds;
    if (record.bounds) {
        bounds = {{"ideal", point_json(record.bounds->ideal)}, {"corner", point_json(record.bounds->corner)}};
    }
    return {{"format", result_format},
            {"version", product_version()},
            {"instance", instance_object(record.instance)},
            {"preset", value_or_null(record.preset)},
            {"parameters", parameters},
            {"seed", record.seed},
            {"warm_start", value_or_null(record.warm_start)},
            {"learned_from", value_or_null(record.learned_from)},
            {"seconds", record.time.count()},
            {"iterations", record.iterations},
            {"interrupted", record.interrupted},
            {"bounds", bounds},
            {"score", value_or_null(record.score)},
            {"phase_seconds", phases_json(record.activity.phases)},
            {"learning", record.activity.learned ? learned_json(*record.activity.learned) : OrderedJson()},
            {"trace", trace}};
}

void append_solution(fmt::memory_buffer& line, const Solution& solution, const Conventions& conventions) {
    const auto out = fmt::appender(line);
    const Point point = in_units(solution.objectives(), conventions);
    fmt::format_to(out, R"({{"cost":{},"waiting":{},"routes":[)", point.cost, point.waiting);
    for (const SharedRoute& route : solution.routes()) {
        if (&route != solution.routes().data()) line.push_back(',');
        char separator = '[';
        for (const Node customer : route->customers) {
            fmt::format_to(out, FMT_COMPILE("{}{}"), std::exchange(separator, ','), customer);
        }
        line.push_back(']');
    }
    fmt::format_to(out, "]}}");
}

}  // namespace

std::string_view product_version() { return SKD_VERSION; }

std::string instance_json(const InstanceRecord& instance) { return compact_text(instance_object(instance)); }

void write_result(const Path& path, const Result& result) {
    OutputFile file(path);
    file.write("{\n");
    const OrderedJson record = record_json(result.record);
    for (const auto& [key, value] : record.items()) {
        file.write(fmt::format("\"{}\":{},\n", key, compact_text(value)));
    }
    // Streamed, because a JSON tree of a large front takes several times the memory of the whole search.
    file.write("\"solutions\":[");
    std::string_view separator = "\n";
    fmt::memory_buffer line;
    for (const Solution& solution : result.solutions) {
        line.clear();
        append_solution(line, solution, result.record.instance.conventions);
        file.write(std::exchange(separator, ",\n"));
        file.write({line.data(), line.size()});
    }
    file.write("\n]\n}\n");
    file.commit();
}

}  // namespace skd
