#pragma once

#include "slurm/campaign/campaign.hpp"

namespace skd::campaigns {

/// Writes the page, the tables, the figures and the CSV files of the runs that are done, and says where.
/// Fails with Fault::bad_input if an algorithm or an instance has changed since its runs were done.
void write_report(const Campaign& campaign);

}  // namespace skd::campaigns
