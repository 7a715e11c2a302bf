#include "solver/formats/instances/castro_reader.hpp"

#include "solver/formats/instances/readers.hpp"

namespace skd {
namespace {

constexpr const char* specs_ending = "Specs.dat";
constexpr const char* distances_ending = "DistanceMatrix.dat";
constexpr const char* times_ending = "TimeMatrix.dat";

}  // namespace

std::optional<std::string> castro_stem(const Path& path) {
    const std::string& name = path.string();
    for (const std::string_view ending : {specs_ending, distances_ending, times_ending}) {
        if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
    }
    return std::nullopt;
}

InstanceDraft read_castro(const std::string& stem, const Progress& progress) {
    const std::string specs = read_typed_text(stem + specs_ending);
    InstanceDraft draft = read_solomon_rows(LineReader(specs, stem + specs_ending));
    draft.rounding = unrounded;
    draft.coordinates = Coordinates::geographic;
    // The column titled XCOORD holds the latitude.
    for (DraftSite& site : draft.sites) std::swap(site.location.x, site.location.y);
    draft.distances = read_matrix(stem + distances_ending, draft.labels, progress);
    draft.times = read_matrix(stem + times_ending, draft.labels, progress);
    draft.move_to_front(std::ranges::find(draft.labels, "0") - draft.labels.begin());
    return draft;
}

}  // namespace skd
