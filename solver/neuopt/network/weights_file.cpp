#include "solver/neuopt/network/weights_file.hpp"

#include <bit>
#include <cmath>

#include <nlohmann/json.hpp>

#include "embedded/cvrp_safetensors.hpp"
#include "embedded/tsp_safetensors.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/input_file.hpp"
#include "solver/support/version.hpp"

namespace skd::neuopt {
namespace {

using nlohmann::json;

static_assert(std::endian::native == std::endian::little, "safetensors are little-endian");
constexpr int weights_format = 1;
using HeaderSize = std::uint64_t;

/// What is wrong with a file's content.
struct Damage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

json json_of(const Architecture& net) {
    const auto name = [](const auto& names, auto choice) { return names[static_cast<int>(choice)]; };
    return {{"problem", name(problem_names, net.problem)},
            {"width", net.width},
            {"layers", net.layers},
            {"gire", net.gire},
            {"gru", net.gru},
            {"streams", name(stream_names, net.streams)},
            {"depots", name(depot_copies_names, net.depots)},
            {"distance_inputs", net.distance_inputs},
            {"lookahead", net.lookahead},
            {"overload_price", net.prices.overload},
            {"removal_price", net.prices.removal},
            {"span_reward", net.prices.span}};
}

template <class Choice>
Choice named(const std::vector<std::string_view>& names, const json& name) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) throw Damage("its architecture is unknown");
    return static_cast<Choice>(found - names.begin());
}

Architecture architecture_of(const json& fields) {
    const Architecture net{
        named<Problem>(problem_names, fields.at("problem")),
        fields.at("width"),
        fields.at("layers"),
        fields.at("gire"),
        fields.at("gru"),
        named<Streams>(stream_names, fields.at("streams")),
        named<DepotCopies>(depot_copies_names, fields.at("depots")),
        fields.at("distance_inputs"),
        fields.at("lookahead"),
        {fields.at("overload_price"), fields.at("removal_price"), fields.at("span_reward")}};
    const bool good_width = net.width > 0 && net.width <= widest_network && net.width % widest_lanes == 0;
    const bool good_depth = net.layers >= 0 && net.layers <= deepest_network;
    if (!good_width || !good_depth || net.lookahead < 0) throw Damage("its sizes are out of range");
    return net;
}

Matrix matrix_of(const json& entry, Shape shape, std::string_view data) {
    const std::size_t row_bytes = shape.columns * sizeof(float);
    const std::size_t begin = entry.at("data_offsets").at(0);
    if (entry.at("dtype") != "F32" || entry.at("shape") != json{shape.rows, shape.columns}) {
        throw Damage("a matrix does not fit its architecture");
    }
    if (begin > data.size() || shape.rows * row_bytes > data.size() - begin) throw Damage("it is cut short");
    Matrix matrix(shape.rows, shape.columns);
    for (int row = 0; row < shape.rows; ++row) {
        std::memcpy(matrix[row], &data[begin + (row * row_bytes)], row_bytes);
        const auto is_finite = [](float x) { return std::isfinite(x); };
        if (!std::all_of(matrix[row], matrix[row] + shape.columns, is_finite))
            throw Damage("it holds a number that is not finite");
    }
    return matrix;
}

Weights weights_in(std::string_view bytes, const std::string& source) {
    HeaderSize size = 0;
    if (bytes.size() <= sizeof size || bytes[sizeof size] != '{') throw Damage("it is no safetensors file");
    std::memcpy(&size, bytes.data(), sizeof size);
    bytes.remove_prefix(sizeof size);
    if (size > bytes.size()) throw Damage("it is cut short");
    const json header = json::parse(bytes.substr(0, size));
    const json about = json::parse(header.at("__metadata__").at("skd").get<std::string>());
    require_known_format(source, "weights", about.at("format"), weights_format);
    Weights weights{architecture_of(about.at("architecture")), {}, about.at("commands")};
    for (const auto& [name, shape] : actor_shapes(weights.architecture)) {
        weights.matrices[name] = matrix_of(header.at(name), shape, bytes.substr(size));
    }
    if (about.at("checksum") != weights.checksum()) throw Damage("its checksum is wrong");
    return weights;
}

}  // namespace

std::string weights_bytes(const Weights& weights) {
    const json about{{"format", weights_format},
                     {"architecture", json_of(weights.architecture)},
                     {"commands", weights.commands},
                     {"checksum", weights.checksum()}};
    json header{{"__metadata__", {{"skd", about.dump(-1, ' ', false, json::error_handler_t::replace)}}}};
    std::string data;
    for (const auto& [name, matrix] : weights.matrices) {
        const std::size_t begin = data.size();
        for (int row = 0; row < matrix.rows(); ++row) {
            data.append(reinterpret_cast<const char*>(matrix[row]), matrix.columns() * sizeof(float));
        }
        header[name] = {{"dtype", "F32"},
                        {"shape", {matrix.rows(), matrix.columns()}},
                        {"data_offsets", {begin, data.size()}}};
    }
    std::string text = header.dump();
    while (text.size() % sizeof(HeaderSize) != 0) text += ' ';
    const auto size = std::bit_cast<std::array<char, sizeof(HeaderSize)>>(HeaderSize{text.size()});
    return std::string(size.begin(), size.end()) + text + data;
}

Weights parse_weights(std::string_view bytes, const std::string& source) {
    std::string reason;
    try {
        return weights_in(bytes, source);
    } catch (const Damage& damage) {
        reason = damage.what();
    } catch (const json::exception&) {
        reason = "its header is not one of ours";
    }
    fail(Fault::bad_input, "{} is damaged, or holds no NeuOpt weights: {}", source, reason);
}

Weights read_weights(const Path& path) { return parse_weights(read_bytes(path), path.string()); }

const Weights& built_in_weights(Problem problem) {
    if (problem == Problem::tsp) {
        static const Weights tsp = parse_weights(embedded::tsp_safetensors, "the built-in TSP network");
        return tsp;
    }
    static const Weights cvrp = parse_weights(embedded::cvrp_safetensors, "the built-in CVRP network");
    return cvrp;
}

}  // namespace skd::neuopt
