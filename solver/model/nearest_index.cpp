#include "solver/model/nearest_index.hpp"

#include <nanoflann.hpp>

namespace skd {

/// The interface through which nanoflann reads points.
struct SpotCloud {
    std::vector<Spot> spots;

    [[nodiscard]] std::size_t kdtree_get_point_count() const { return spots.size(); }
    [[nodiscard]] double kdtree_get_pt(std::size_t site, std::size_t axis) const { return spots[site][axis]; }
    template <class Box>
    bool kdtree_get_bbox(Box& /*unknown*/) const {
        return false;
    }
};

constexpr int axes = std::tuple_size_v<Spot>;
using SpotTree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, SpotCloud>,
                                                     SpotCloud, axes, std::uint32_t>;

struct NearestIndex::Tree {
    explicit Tree(std::vector<Spot> spots) : cloud{std::move(spots)}, tree(axes, cloud) {}

    SpotCloud cloud;
    SpotTree tree;
};

NearestIndex::NearestIndex(std::vector<Spot> spots) : tree_(std::make_unique<const Tree>(std::move(spots))) {}

NearestIndex::~NearestIndex() = default;

std::vector<Node> NearestIndex::nearest(Node from, int count) const {
    std::vector<std::uint32_t> sites(count);
    std::vector<double> squares(count);
    sites.resize(tree_->tree.knnSearch(tree_->cloud.spots[from].data(), count, sites.data(), squares.data()));
    return {sites.begin(), sites.end()};
}

}  // namespace skd
