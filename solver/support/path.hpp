#pragma once

#include <boost/filesystem/path.hpp>

namespace skd {

using Path = boost::filesystem::path;

}  // namespace skd
