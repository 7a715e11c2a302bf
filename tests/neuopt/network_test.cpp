#include <cmath>

#include <doctest/doctest.h>

#include "solver/neuopt/network/features.hpp"
#include "solver/neuopt/network/weights_file.hpp"
#include "solver/neuopt/search/learned_policy.hpp"
#include "solver/neuopt/search/uniform_set.hpp"
#include "tests/helpers/failure.hpp"

namespace skd::neuopt {

TEST_CASE("the paper's actors have its parameter counts") {
    Random random(1);
    CHECK(random_weights({Problem::tsp}, random).parameter_count() == 682'628);
    CHECK(random_weights({Problem::cvrp}, random).parameter_count() == 685'140);
    CHECK(random_weights({Problem::tsp, 64}, random).parameter_count() == 171'492);
}

TEST_CASE("the cyclic positional encoding has the authors' values") {
    for (const auto& [positions, expected] :
         {std::pair{20, std::array{0.2, -0.2, 0.82826}}, {100, {-0.79124, 0.62740, 0.45568}}}) {
        const Matrix table = positional_encoding(positions, 128);
        CHECK(std::abs(table[3][10] - expected[0]) < 1e-5);
        CHECK(std::abs(table[7][33] - expected[1]) < 1e-5);
        CHECK(std::abs(table[19][127] - expected[2]) < 1e-5);
    }
}

// The sums are from the authors' program, which was given these weights, instances and actions.
TEST_CASE("the paper's network gives 30 actions the authors' log-probabilities") {
    for (const auto& [problem, expected] :
         {std::pair{Problem::tsp, -228.85687}, {Problem::cvrp, -229.10621}}) {
        Random random(1);
        Weights weights = random_weights({problem}, random);
        for (auto& [name, matrix] : weights.matrices) matrix = MatrixOps::scaled(matrix, 1.5F);
        const Graph graph(uniform_instance(problem, 20), DepotCopies::paper);
        const Network network(weights, graph.size());
        State state(initial_cycle(graph, random));
        LearnedPolicy policy(network);
        double sum = 0;
        for (int step = 0; step < 30; ++step) {
            state.apply(sample_action(policy, state, 4, random));
            for (const auto& move : policy.take_record().moves) sum += std::log(move.probability);
        }
        CHECK(std::abs(sum - expected) < 1e-3);
    }
}

TEST_CASE("the vector exp and tanh are good to six digits") {
    for (int tenths = -600; tenths <= 600; ++tenths) {
        const float x = static_cast<float>(tenths) / 10;
        const float tame = std::clamp(x, -40.0F, 40.0F);
        CHECK(std::abs(exp(Floats<4>::all(x)).values[0] / std::exp(tame) - 1) < 1e-6);
        CHECK(std::abs(tanh(Floats<4>::all(x)).values[0] - std::tanh(x)) < 1e-6);
    }
}

TEST_CASE("attention gives the same bits in narrow vectors as in this processor's widest") {
    Random random(1);
    constexpr int vertices = 21;
    constexpr int width = 32;
    const auto some = [&](int rows, int columns) { return random_matrix({rows, columns, 1}, random); };
    const Matrix projected = some(vertices, 3 * width);
    const Matrix pairs = some(heads * vertices, vertices);
    const AttentionInputs inputs{
        vertices,     width,        projected.view(),
        pairs.view(), pairs.view(), mixer_of(pairs.view(), pair_inputs, pairs[20], projected.view())};
    Matrix widest(vertices, width);
    attend(inputs, widest.view());
    Matrix narrow(vertices, width);
    attend_in<Floats<4>>(inputs, narrow.view());
    for (int vertex = 0; vertex < vertices; ++vertex)
        CHECK(std::equal(widest[vertex], widest[vertex] + width, narrow[vertex]));
    CHECK(widest[vertices - 1][width - 1] != 0);
}

TEST_CASE("weights come back from their file, and damage anywhere in it is refused") {
    Random random(1);
    Weights weights =
        random_weights({.problem = Problem::cvrp, .width = 16, .layers = 1, .gru = false}, random);
    weights.commands = {"first", "second"};
    const std::string bytes = weights_bytes(weights);
    const Weights read = parse_weights(bytes, "net");
    CHECK(read.architecture == weights.architecture);
    CHECK(weights_bytes(read) == bytes);

    for (int trial = 0; trial < 150; ++trial) {
        const int offset = random.below(std::ssize(bytes));
        CHECK(test::failure_of([&] { return parse_weights(bytes.substr(0, offset), "net"); }).fault ==
              Fault::bad_input);
        std::string changed = bytes;
        changed[offset] = static_cast<char>(changed[offset] + random.between(1, 255));
        // A change to a command, or to a byte that nothing needs, leaves the same network.
        std::string checksum = weights.checksum();
        const auto failure = test::failure_of([&] { checksum = parse_weights(changed, "net").checksum(); });
        CHECK(checksum == weights.checksum());
        CHECK((!failure.fault || failure.message.starts_with("net ")));
    }

    std::string newer = bytes;
    newer[newer.find(R"(format\":1)") + 9] = '2';
    CHECK(test::failure_of([&] {
              return parse_weights(newer, "net");
          }).message.starts_with("net: weights format 2 is newer"));
}

}  // namespace skd::neuopt
