#pragma once

#include "solver/neuopt/network/decoder.hpp"
#include "solver/neuopt/network/encoder.hpp"

namespace skd::neuopt {

/// NeuOpt's policy network. It is written once, over MatrixOps to search and over LibTorch to learn.
template <class Ops>
struct Actor {
    Actor(const Architecture& architecture, const Supplier<typename Ops::Tensor>& supply)
        : encoder(architecture, supply.within("encoder")), decoder(architecture, supply.within("decoder")) {}

    Encoder<Ops> encoder;
    Decoder<Ops> decoder;
};

}  // namespace skd::neuopt
