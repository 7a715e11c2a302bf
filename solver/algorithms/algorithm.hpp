#pragma once

#include <any>
#include <memory>

#include "solver/algorithms/search.hpp"
#include "solver/formats/results/result.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/path.hpp"

namespace skd {

/// A search method, in one run. It gives every solution that it finds to Search::offer().
///
/// What the search's front holds before its constructor runs is a warm start. Without one, the constructor
/// offers at least one solution, however short the budget. The instance has at least one customer.
class Algorithm {
public:
    Algorithm() = default;
    Algorithm(const Algorithm&) = delete;
    Algorithm& operator=(const Algorithm&) = delete;
    virtual ~Algorithm() = default;

    /// One turn of the outer loop: a few milliseconds' work, or else it watches the search's deadline.
    virtual void iterate() = 0;
    /// After the last turn, adds to the result what only the algorithm knows.
    virtual void describe(RunRecord& /*record*/) const {}
};

/// Whether an algorithm can do a run and, if not, why.
struct Verdict {
    std::optional<Error> refusal;

    explicit operator bool() const { return !refusal; }
    /// Fails with the refusal, if there is one.
    void require() const {
        if (refusal) throw Error(*refusal);
    }
};

/// A file that an algorithm may be given besides the instance. Its name is its flag, and its key in Inputs.
struct InputFile {
    std::string_view name;
    std::string_view help;
    std::any (*read)(const Path&) = nullptr;
    /// As a parameter's. To give the file where they do not hold is an error.
    Conditions conditions;
    /// Whether it is an earlier result on the run's own instance. A run may write over such a file, a
    /// campaign gives it to all of its algorithms, and a tuning cannot use it.
    bool is_result = false;
};

/// All that the rest of skd knows of an algorithm. solver/api/registry.cpp lists one for each.
struct AlgorithmEntry {
    std::string_view name;  // its value of the parameter `algorithm`
    std::string_view help;
    std::unique_ptr<Algorithm> (*start)(Search&) = nullptr;
    /// Its own and those that it shares, each after those that it refers to. Their rows apply only to the
    /// algorithms that list them.
    std::vector<const ParameterSection*> sections;
    /// Each also sets `algorithm`.
    std::vector<Preset> presets;
    /// Asked before every run, and by tools that plan runs, so it must be quick. Null accepts everything.
    Verdict (*accepts)(const Instance&, const ParameterValues&, const Inputs&) = nullptr;
    std::vector<const InputFile*> inputs;
};

/// For AlgorithmEntry::start.
template <class Method>
[[nodiscard]] std::unique_ptr<Algorithm> construct(Search& search) {
    return std::make_unique<Method>(search);
}

}  // namespace skd
