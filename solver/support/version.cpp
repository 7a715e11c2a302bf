#include "solver/support/version.hpp"

#include "solver/support/errors.hpp"

namespace skd {

std::string_view product_version() { return SKD_VERSION; }

void require_known_format(std::string_view source, std::string_view kind, double format, int known) {
    if (format <= known) return;
    fail(Fault::bad_input, "{}: {} format {} is newer than format {}, which skd {} reads; upgrade skd",
         source, kind, format, known, product_version());
}

}  // namespace skd
