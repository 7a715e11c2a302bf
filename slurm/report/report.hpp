#pragma once

#include "slurm/campaign/campaign.hpp"

namespace skd::campaigns {

/// Writes the page, the tables, the figures and the CSV files of the runs that are done, and says where.
void write_report(const Campaign& campaign);

}  // namespace skd::campaigns
