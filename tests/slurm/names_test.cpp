#include <doctest/doctest.h>

#include "slurm/campaign/campaign_file.hpp"
#include "slurm/report/table.hpp"
#include "slurm/store/output_folder.hpp"

namespace skd::campaigns {

TEST_CASE("an instance's class is read off its name") {
    CHECK(class_of("RC208") == "RC2");
    CHECK(class_of("r1_2_10") == "R1");
    CHECK(class_of("X-n101-k25") == "X");
    CHECK(class_of("MLW02") == "MLW");
    CHECK(class_of("2024 depot") == "other");
}

TEST_CASE("a name stays within its folder, and no two share one") {
    CHECK(file_name_for("tuned s_p=5") == "tuned s_p=5");
    CHECK(file_name_for("../a") == "%2E.%2Fa");
    CHECK(file_name_for("%2E.%2Fa") == "%252E.%252Fa");
}

TEST_CASE("LaTeX's special characters stay text") {
    CHECK(latex_escaped(R"([a]_$(x) \input{y} <5% --z&#)") ==
          R"({[}a]\_\$(x) \textbackslash{}input\{y\} \textless{}5\% -{}-{}z\&\#)");
    CHECK(latex_escaped("δ≤5 é\x1b") == R"($\delta$$\leq$5 é )");
}

}  // namespace skd::campaigns
