#pragma once

#include <concepts>

#include "solver/formats/results/result.hpp"

// The keys of a result file, which the reader and the writer both follow. A new key is one line here.
//
// for_each_key(record, visit) calls visit(key, member) for each key of the record's JSON object, in the order
// of the file. For a list that holds one member of each of several items, it calls visit(key, items, member).
// An absent optional is null, a vector is a list, and a time is in seconds.
namespace skd {

/// A result has these keys beside those of its RunRecord, and a solution has its routes beside its Point.
inline constexpr const char* format_key = "format";
inline constexpr const char* solutions_key = "solutions";
inline constexpr const char* routes_key = "routes";

/// The writer's records are const and the reader's are not.
template <class Given, class Record>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, Record>;

/// A name and a value. A vector of these is an object with the names as its keys.
template <class Item>
concept NamedValue = std::same_as<Item, ParameterRecord> || std::same_as<Item, PhaseTime>;

void for_each_key(MaybeConst<Point> auto& point, auto visit) {
    visit("cost", point.cost);
    visit("waiting", point.second);
}

void for_each_key(MaybeConst<Bounds> auto& bounds, auto visit) {
    visit("ideal", bounds.ideal);
    visit("corner", bounds.corner);
}

void for_each_key(MaybeConst<InstanceRecord> auto& instance, auto visit) {
    visit("name", instance.name);
    visit("hash", instance.hash);
    visit("customers", instance.customers);
    visit("rounding", instance.conventions.rounding);
    visit("steps_per_unit", instance.conventions.steps_per_unit);
    visit("max_vehicles", instance.max_vehicles);
}

void for_each_key(MaybeConst<TracePoint> auto& point, auto visit) {
    visit("seconds", point.time);
    visit("iterations", point.iterations);
    visit("score", point.score);
    visit("cheapest", point.cheapest);
    visit("points", point.points);
}

void for_each_key(MaybeConst<Learned> auto& learned, auto visit) {
    visit("sizes", learned.injections, &InjectionCount::size);
    visit("injections_tried", learned.injections, &InjectionCount::tried);
    visit("injections_successful", learned.injections, &InjectionCount::successful);
    visit("patterns", learned.patterns);
}

void for_each_key(MaybeConst<RunRecord> auto& run, auto visit) {
    visit("instance", run.instance);
    visit("preset", run.preset);
    visit("parameters", run.parameters);
    visit("seed", run.seed);
    visit("warm_start", run.warm_start);
    visit("learned_from", run.learned_from);
    visit("seconds", run.time);
    visit("iterations", run.iterations);
    visit("interrupted", run.interrupted);
    visit("bounds", run.bounds);
    visit("score", run.score);
    visit("phase_seconds", run.activity.phases);
    visit("learning", run.activity.learned);
    visit("trace", run.trace);
}

}  // namespace skd
