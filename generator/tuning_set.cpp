#include "generator/tuning_set.hpp"

#include <fmt/format.h>

#include "solver/support/hash.hpp"

namespace skd {

std::vector<Recipe> tuning_set(int customers, std::uint64_t seed) {
    std::vector<Recipe> recipes;
    for (const Layout layout : {Layout::random, Layout::clustered, Layout::mixed}) {
        for (const Horizon horizon : {Horizon::large, Horizon::small}) {
            for (const Windows windows : {Windows::wide, Windows::tight}) {
                Recipe recipe{
                    .customers = customers, .layout = layout, .horizon = horizon, .windows = windows};
                for (int number = 1; number <= instances_per_class; ++number) {
                    recipe.name = fmt::format("{}{:02}", class_name(recipe), number);
                    recipe.seed = Hash().add(seed, recipes.size()).value();
                    recipes.push_back(recipe);
                }
            }
        }
    }
    return recipes;
}

}  // namespace skd
