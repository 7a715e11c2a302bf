#include <set>

#include "slurm/report/figures.hpp"
#include "solver/plot/scale.hpp"
#include "solver/plot/svg.hpp"

namespace skd::campaigns {
namespace {

constexpr double axis_length = 440;
constexpr double axis_level = 62;
constexpr double label_margin = 24;
constexpr double label_height = 20;
constexpr double bar_height = 9;

/// The first and the last index of a stretch.
using Clique = std::pair<std::size_t, std::size_t>;

/// The longest stretches of `order` within which no pair differs significantly.
std::vector<Clique> cliques_of(const Comparison& comparison, const std::vector<std::size_t>& order) {
    std::set<std::pair<std::size_t, std::size_t>> different;
    for (const PairTest& pair : comparison.pairs) {
        if (pair.significant) different.emplace(pair.first, pair.second);
    }
    std::vector<Clique> cliques;
    for (std::size_t first = 0; first < order.size(); ++first) {
        const auto joins = [&](std::size_t next) {
            return std::none_of(&order[first], &order[next], [&](std::size_t member) {
                return different.contains(std::minmax(member, order[next]));
            });
        };
        std::size_t last = first;
        while (last + 1 < order.size() && joins(last + 1)) ++last;
        if (last > first && (cliques.empty() || last > cliques.back().second))
            cliques.emplace_back(first, last);
    }
    return cliques;
}

void draw_rank_axis(plot::Svg& svg, const plot::Scale& x) {
    svg.line({x.low_pixel, axis_level}, {x.high_pixel, axis_level});
    for (const plot::Tick& tick : plot::linear_ticks(x.range, std::min(x.range.length(), 10.0))) {
        svg.line({x(tick.value), axis_level}, {x(tick.value), axis_level - 5});
        svg.text({x(tick.value), axis_level - 14}, tick.label, {.anchor = plot::Anchor::middle});
    }
}

void draw_ruler(plot::Svg& svg, const plot::Scale& x, double difference) {
    constexpr double level = 26;
    const double end = std::min(x(x.range.low + difference), x.high_pixel);
    svg.line({x.low_pixel, level}, {end, level});
    for (const double side : {x.low_pixel, end}) svg.line({side, level - 3}, {side, level + 3});
    svg.text({x.low_pixel, level - 13}, fmt::format("Nemenyi's critical difference: {:.2f}", difference),
             {.size = 11});
}

}  // namespace

std::string rank_diagram(const Campaign& campaign, const Comparison& comparison,
                         const std::vector<std::size_t>& order) {
    const Sample& ranks = comparison.friedman.mean_ranks;
    const std::size_t tested = without_missing(ranks).size();
    std::vector<std::string> labels;
    double margin = 0;
    for (const std::size_t algorithm : order) {
        labels.push_back(fmt::format("{} ({:.2f})", campaign.algorithms[algorithm].name, ranks[algorithm]));
        margin = std::max(margin, 1.1 * plot::text_width(labels.back()) + label_margin + 14);
    }
    const std::vector<Clique> cliques = cliques_of(comparison, order);
    const std::size_t on_left = (order.size() + 1) / 2;
    const double labels_top = axis_level + 24 + bar_height * static_cast<double>(cliques.size());
    const plot::Scale x{{1, static_cast<double>(tested)}, false, margin, margin + axis_length};

    plot::Svg svg(axis_length + 2 * margin, labels_top + label_height * static_cast<double>(on_left));
    draw_rank_axis(svg, x);
    draw_ruler(svg, x, critical_difference(tested, comparison.blocks, campaign.report.alpha));
    for (std::size_t index = 0; index < order.size(); ++index) {
        const bool left = index < on_left;
        const double level =
            labels_top + label_height * static_cast<double>(left ? index : order.size() - 1 - index);
        const double rank = x(ranks[order[index]]);
        const double end = left ? x.low_pixel - label_margin : x.high_pixel + label_margin;
        svg.polyline(std::vector<plot::Pixel>{{rank, axis_level}, {rank, level}, {end, level}});
        svg.text({end + (left ? -6 : 6), level}, labels[index],
                 {.anchor = left ? plot::Anchor::end : plot::Anchor::start,
                  .bold = comparison.best[order[index]]});
    }
    double level = axis_level + 4;
    for (const auto& [first, last] : cliques) {
        level += bar_height;
        svg.line({x(ranks[order[first]]) - 4, level}, {x(ranks[order[last]]) + 4, level}, {.width = 4});
    }
    return svg.document();
}

}  // namespace skd::campaigns
