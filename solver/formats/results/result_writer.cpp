#include <span>

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include "solver/formats/results/result_file.hpp"
#include "solver/formats/results/result_schema.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// Turns the records of result_schema.hpp into JSON. As members, the overloads can all call each other.
struct ResultJson {
    template <class Record>
    static OrderedJson of(const Record& record) {
        if constexpr (std::is_constructible_v<OrderedJson, Record>) {
            return OrderedJson(record);
        } else {
            OrderedJson object;
            for_each_key(record,
                         [&](const char* key, const auto&... member) { object[key] = of(member...); });
            return object;
        }
    }

    static OrderedJson of(Seconds time) { return time.count(); }

    static OrderedJson of(const decltype(ParameterRecord::value)& value) {
        return std::visit([](const auto& held) { return OrderedJson(held); }, value);
    }

    template <class Value>
    static OrderedJson of(const std::optional<Value>& value) {
        return value ? of(*value) : OrderedJson();
    }

    template <class Item, class Member = std::identity>
    static OrderedJson of(const std::vector<Item>& items, Member member = {}) {
        OrderedJson json = NamedValue<Item> ? OrderedJson::object() : OrderedJson::array();
        if constexpr (NamedValue<Item>) {
            for (const auto& [name, value] : items) json[name] = of(value);
        } else {
            for (const Item& item : items) json.push_back(of(std::invoke(member, item)));
        }
        return json;
    }
};

/// All that comes before the first solution: a line for the format, the version and each of `keys`.
std::string opening_text(const OrderedJson& keys) {
    std::string text =
        fmt::format("{{\n\"{}\":{},\n\"version\":\"{}\",\n", format_key, result_format, product_version());
    for (const auto& [key, value] : keys.items()) {
        text += fmt::format("\"{}\":{},\n", key,
                            value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace));
    }
    return text + fmt::format("\"{}\":[", solutions_key);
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
        line_.append(std::exchange(opening_, ",\n{"));
        for_each_key(point, [&](std::string_view key, double objective) {
            fmt::format_to(out, FMT_COMPILE("\"{}\":{},"), key, objective);
        });
        fmt::format_to(out, FMT_COMPILE("\"{}\":["), routes_key);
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
    std::string_view opening_ = "\n{";  // of the next solution
    fmt::memory_buffer line_;
};

}  // namespace

void write_result(const Path& path, const Result& result) {
    ResultStream stream(path, ResultJson::of(result.record));
    for (const Solution& solution : result.solutions) {
        stream.add(in_units(solution.objectives(), result.record.instance.conventions), solution.routes());
    }
    stream.commit();
}

void write_merged_result(const Path& path, const InstanceRecord& instance,
                         const std::vector<StoredSolution>& solutions) {
    OrderedJson keys;
    if (!instance.hash.empty()) keys["instance"] = ResultJson::of(instance);
    ResultStream stream(path, keys);
    for (const StoredSolution& solution : solutions) stream.add(solution.point, solution.routes);
    stream.commit();
}

}  // namespace skd
