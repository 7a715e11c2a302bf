#pragma once

#include "solver/algorithms/anneal/settings.hpp"
#include "solver/knowledge/knowledge_base.hpp"
#include "solver/search/finds.hpp"
#include "solver/search/ruin/workspace.hpp"

// Short tasks that fill in and improve the front near its members. They only read the search.
namespace skd::anneal {

/// What a task may change.
struct TaskContext {
    Workspace& workspace;
    Finds& finds;
    Random random;
};

/// A short, cool chain from a member.
void polish_member(const Search& search, const PolishSettings& settings, TaskContext& task);

/// Crosses `count` members, each with `donor` or, without one, with another member.
void cross_members(const Search& search, int count, const Solution* donor, TaskContext& task);

/// Injects the patterns of a member's region into it.
void inject_into_member(const Search& search, const KnowledgeBase& knowledge, TaskContext& task);

}  // namespace skd::anneal
