#pragma once

#include <boost/filesystem/path.hpp>

namespace skd {

/// The one type of a file name in skd.
using Path = boost::filesystem::path;

}  // namespace skd
