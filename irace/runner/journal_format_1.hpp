#pragma once

#include "irace/runner/journal.hpp"

namespace skd {

/// The text that skd 0.2.0 hashed into an experiment's key, by which the answers of its journals are found.
///
/// A key cannot be turned back into its experiment, so such a journal is never rewritten: each experiment is
/// looked up under its old key too. The names in here are frozen, and a new parameter needs no entry.
[[nodiscard]] std::string format_1_key_text(const Instance& instance, const Experiment& experiment,
                                            const InputContents& inputs);

}  // namespace skd
