#include "irace/tune/thesis_spaces.hpp"

#include "solver/support/text.hpp"

namespace skd {

SpaceRequest ThesisSpace::request(int customers) const {
    const std::string text =
        fill_template(values, {{"N", std::to_string(customers)}, {"2N", std::to_string(2 * customers)}});
    SpaceRequest request;
    for (const std::string_view word : split_words(text)) request.insert(parse_request(word));
    return request;
}

const std::vector<ThesisSpace>& thesis_spaces() {
    // The thesis starts M and m at 1, which leaves no two parents to cross.
    static const std::string chapter_4 =
        "M=2..{{2N}} m=2..M p_x=0..1 p_m=0..1 s_p=2..10 N_f=1..{{2N}} N_i=1..N_f p_ext=0..1 p_inj=0..1 ";
    static const std::string section_5_3 = "m=25% N_f=500% k_G=1,10%,25%,50%,75%,100% s_p=2,5,8 ";
    static const std::vector<ThesisSpace> spaces{
        {"section-4.3.3", "kd1", 2000, chapter_4 + "mutation=swap"},
        {"section-4.4.4", "kd1", 2000, chapter_4 + "delta=1..{{N}}"},
        {"table-5.1", "kd2", 2000,
         "m=25% N_f=100 p_ext=1 M=20,40,60,80,100 delta=10,25,50,75,100 s_p=5,7,10 N_i=20,40,60 "
         "p_x=0,0.1,0.25,0.5,0.75,0.9,1 p_m=0,0.1,0.25,0.5,0.75,0.9,1 p_inj=0,0.1,0.25,0.5,0.75,0.9,1"},
        {"table-5.5", "kd2", 2000,
         section_5_3 + "M=20,40,60,80,100 delta=10%,25%,50%,75%,100% S=best,first-best d=d1,d2,d3 "
                       "N_i=25%,50%,75%,100% p_x=0,0.1,0.25,0.5,0.75,1 p_m=0,0.1,0.25,0.5,0.75,1 "
                       "p_inj=0,0.1,0.25,0.5,0.75,1"},
        {"table-5.8", "kd2", 1000,
         section_5_3 + "M=40 delta=25%,50%,75% N_i=100% p_x=0.25,0.5,0.75 p_m=0.1,0.2,0.3 p_inj=0.5,0.75,1"}};
    return spaces;
}

}  // namespace skd
