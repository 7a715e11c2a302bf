#include "solver/io/instance_file.hpp"

#include "solver/io/solomon_reader.hpp"
#include "solver/model/errors.hpp"

namespace skd {

Instance read_instance(const Path& path, const InstanceOptions& options) {
    return parse_instance(read_text(path), path, options);
}

Instance parse_instance(std::string_view text, const Path& path, const InstanceOptions& options) {
    InstanceData data = read_solomon(LineReader(text, path.string()), options);
    if (data.name.empty()) data.name = path.stem().string();
    if (options.max_vehicles) data.fleet.max_vehicles = options.max_vehicles;
    try {
        return Instance(std::move(data));
    } catch (const Error& error) {
        fail(error.code(), "{}: {}", path.string(), error.what());
    }
}

}  // namespace skd
