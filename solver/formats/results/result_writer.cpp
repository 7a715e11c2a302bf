#include <span>

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include "solver/formats/results/result_file.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/version.hpp"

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

OrderedJson point_json(Point point) { return {{"cost", point.cost}, {"waiting", point.second}}; }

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

/// The opening brace, and a line per key.
std::string opening_text(const OrderedJson& keys) {
    std::string text = "{\n";
    for (const auto& [key, value] : keys.items())
        text += fmt::format("\"{}\":{},\n", key, compact_text(value));
    return text + "\"solutions\":[";
}

std::span<const Node> customers_of(const Tour& route) { return route; }
std::span<const Node> customers_of(const SharedRoute& route) { return route->customers; }

/// Writes a result a solution at a time, because a JSON tree of a large front takes several times the memory
/// of the whole search.
class ResultStream {
public:
    ResultStream(const Path& path, const OrderedJson& keys) : file_(path) { file_.write(opening_text(keys)); }

    template <class AnyRoute>
    void add(Point point, const std::vector<AnyRoute>& routes) {
        line_.clear();
        const auto out = fmt::appender(line_);
        fmt::format_to(out, R"({}{{"cost":{},"waiting":{},"routes":[)", std::exchange(separator_, ",\n"),
                       point.cost, point.second);
        for (const AnyRoute& route : routes) {
            if (&route != routes.data()) line_.push_back(',');
            line_.push_back('[');
            for (const Node& customer : customers_of(route)) {
                if (&customer != customers_of(route).data()) line_.push_back(',');
                fmt::format_to(out, FMT_COMPILE("{}"), customer);
            }
            line_.push_back(']');
        }
        fmt::format_to(out, "]}}");
        file_.write({line_.data(), line_.size()});
    }

    void commit() {
        file_.write("\n]\n}\n");
        file_.commit();
    }

private:
    OutputFile file_;
    std::string_view separator_ = "\n";
    fmt::memory_buffer line_;
};

}  // namespace

void write_result(const Path& path, const Result& result) {
    ResultStream stream(path, record_json(result.record));
    for (const Solution& solution : result.solutions) {
        stream.add(in_units(solution.objectives(), result.record.instance.conventions), solution.routes());
    }
    stream.commit();
}

void write_merged_result(const Path& path, const InstanceRecord& instance,
                         const std::vector<StoredSolution>& solutions) {
    OrderedJson keys{{"format", result_format}, {"version", product_version()}};
    if (instance.is_whole()) keys["instance"] = instance_object(instance);
    ResultStream stream(path, keys);
    for (const StoredSolution& solution : solutions) stream.add(solution.point, solution.routes);
    stream.commit();
}

}  // namespace skd
