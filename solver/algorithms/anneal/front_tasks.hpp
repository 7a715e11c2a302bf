// Short tasks that fill in and improve the front near its members. They only read the search, whose front
// must not be empty, so threads can run them side by side. Each stops once the deadline has passed.
#pragma once

#include "solver/algorithms/anneal/settings.hpp"
#include "solver/knowledge/knowledge_base.hpp"
#include "solver/search/ruin/chain.hpp"

namespace skd::anneal {

/// All that a task may change: its thread's workspace, and an archive and random numbers of its own.
struct TaskContext {
    Workspace& workspace;
    LocalArchive& archive;
    Random random;
};

/// A polish: one short chain at a low temperature, from a random member.
void polish_member(const Search& search, const PolishSettings& settings, const AdjacencyLists& adjacency,
                   TaskContext& context);

/// Crosses `count` random members, each with `donor` or, if that is null, with another member.
void cross_members(const Search& search, int count, const Solution* donor, TaskContext& context);

/// Injects into a random member the patterns that were learned in its part of the front.
void inject_into_member(const Search& search, const KnowledgeBase& knowledge, TaskContext& context);

}  // namespace skd::anneal
