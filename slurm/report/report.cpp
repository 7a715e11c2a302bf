#include "slurm/report/report.hpp"

#include <cmath>
#include <set>

#include <boost/filesystem/operations.hpp>

#include "embedded/page_css.hpp"
#include "embedded/page_html.hpp"
#include "embedded/tables_tex.hpp"
#include "slurm/report/data_files.hpp"
#include "slurm/report/figures.hpp"
#include "slurm/report/latex.hpp"
#include "slurm/report/rank_diagram.hpp"
#include "slurm/report/result_tables.hpp"
#include "slurm/report/setup_tables.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/plot/html.hpp"
#include "solver/plot/svg.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/output_file.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd::campaigns {
namespace {

std::string folded(std::string_view title, std::string_view content) {
    return fmt::format("<details><summary>{}</summary>\n{}</details>\n", plot::xml_escaped(title), content);
}

/// Writes each table and figure to its own file, and gathers the page's sections.
class ReportWriter {
public:
    explicit ReportWriter(const Findings& findings)
        : findings_(&findings),
          folder_(Layout{findings.campaign.output}.report()),
          overall_(findings.summary(findings.families.back(), findings.indicator())),
          leaders_(Findings::standings(overall_, findings.indicator())) {
        for (const char* const name : {"tables", "figures/attainment", "fronts"}) make_folder(folder_ / name);
        leaders_.resize(std::min(leaders_.size(), leaders_in_view));
        shown_ = leaders_;
        std::sort(shown_.begin(), shown_.end());
    }

    Path write() {
        bar_.show(0, "writing the report");
        remove_optional_files();
        write_runs_csv(folder_ / "runs.csv", *findings_);
        write_fronts();
        add_heading();
        add_ranking();
        add_measures();
        add_figures();
        add_warnings();
        sections_["setup"] = embed(algorithms_table(*findings_));
        sections_["setup"] += folded("Instances", embed(instances_table(*findings_)));
        write_file(folder_ / "tables.tex", fill_template(embedded::tables_tex, {{"tables", latex_inputs_}}));
        const std::string body = fill_template(embedded::page_html, {sections_.begin(), sections_.end()});
        write_file(folder_ / "index.html",
                   plot::html_document(findings_->campaign.report.title, embedded::page_css, body));
        return folder_ / "index.html";
    }

private:
    /// Not every report has these, and a paper must not go on showing an earlier report's.
    void remove_optional_files() const {
        for (const char* const name : {"tables/pairs.tex", "tables/failures.tex",
                                       "figures/critical-difference.svg", "figures/attainment.svg"})
            remove(folder_ / name);
        for (const Measure& measure : all_measures) {
            for (const char* const level : {"class", "instance"})
                remove(folder_ / fmt::format("tables/{}-by-{}.tex", measure.key, level));
        }
    }

    std::string embed(const Table& table) {
        write_file(folder_ / "tables" / (table.file_stem + ".tex"), latex_table(table));
        latex_inputs_ += fmt::format("\\input{{tables/{}}}\n", table.file_stem);
        return html_table(table);
    }

    std::string embed(std::string_view name, const std::string& svg, std::string_view caption) {
        write_file(folder_ / "figures" / fmt::format("{}.svg", name), svg);
        return fmt::format(
            "<figure id=\"{0}\">{1}<figcaption>{2} <a "
            "href=\"figures/{0}.svg\">SVG</a></figcaption></figure>\n",
            name, svg, plot::xml_escaped(caption));
    }

    void write_fronts() const {
        for (std::size_t problem = 0; problem < findings_->instances.size(); ++problem) {
            const Problem& source = findings_->campaign.problems[problem];
            const std::string name = file_name_for(source.name);
            const InstanceScores& scores = findings_->scores.instances[problem];
            if (!scores.reference.empty())
                write_file(folder_ / "fronts" / (name + ".txt"), front_text(scores.reference));
            if (scores.median_surfaces.empty()) continue;
            write_file(folder_ / "figures/attainment" / (name + ".svg"),
                       attainment_surfaces(*findings_, shown_, {problem}));
        }
    }

    void add_heading() {
        const Campaign& campaign = findings_->campaign;
        const std::size_t done = findings_->survey.count(RunState::done);
        sections_["title"] = plot::xml_escaped(campaign.report.title);
        sections_["indicator"] = plot::xml_escaped(findings_->indicator().title);
        sections_["version"] = product_version();
        sections_["size"] =
            fmt::format("{} × {} × {}; {} of {} done", counted(campaign.problems.size(), "instance"),
                        counted(campaign.contenders.size(), "algorithm"),
                        counted(campaign.seeds.size(), "seed"), done, counted(campaign.size(), "run"));
    }

    void add_warnings() {
        const std::size_t runs = findings_->campaign.size();
        const std::size_t failed = findings_->survey.count(RunState::failed);
        std::map<std::string_view, std::size_t> counts{
            {"failed", failed},
            {"not done", runs - failed - findings_->survey.count(RunState::done)},
            {"over time", findings_->overruns}};
        for (std::size_t run = 0; run < runs; ++run) {
            if (findings_->scores.runs[run].points == 0) ++counts["without a solution"];
        }
        std::string warnings;
        for (const auto& [what, count] : counts) {
            if (count > 0) warnings += fmt::format("{}{} {}", warnings.empty() ? "" : ", ", count, what);
        }
        std::string tables = embed(progress_table(*findings_));
        if (failed > 0) tables += embed(failures_table(*findings_));
        if (warnings.empty()) return;
        sections_["gaps"] =
            fmt::format("<aside id=\"gaps\"><h2>Of {} runs: {}</h2>\n{}</aside>", runs, warnings, tables);
    }

    void add_ranking() {
        sections_["ranking"] = embed(ranking_table(*findings_, overall_));
        if (overall_.comparison.blocks == 0) return;
        std::vector<std::size_t> tested = leaders_;
        std::erase_if(tested, [&](std::size_t contender) {
            return std::isnan(overall_.comparison.friedman.mean_ranks[contender]);
        });
        sections_["ranking"] += embed(
            "critical-difference", rank_diagram(findings_->campaign, overall_.comparison, tested),
            "Mean ranks, the best on the left. A bar joins algorithms that the tests do not tell apart.");
        sections_["pairs"] = embed(pairs_table(*findings_, overall_, shown_));
    }

    void add_measures() {
        SummaryFiles files(folder_, *findings_);
        const auto& runs = findings_->scores.runs;
        for (const Measure& measure : all_measures) {
            bar_.show(static_cast<double>(&measure - all_measures.data()) / all_measures.size(),
                      "writing the report");
            const bool main = &measure == &findings_->indicator();
            if (!main && std::all_of(runs.begin(), runs.end(),
                                     [&](const Measures& run) { return std::isnan(run.*measure.value); }))
                continue;
            const std::vector<Summary> families = summarise(findings_->families, measure, files);
            std::string html = embed(measure_table(*findings_, measure, families));
            html += folded(
                "By instance",
                embed(measure_table(*findings_, measure, summarise(findings_->instances, measure, files))));
            if (main) {
                sections_["main"] = html;
                sections_["friedman"] = embed(friedman_table(*findings_, families));
            } else {
                sections_["measures"] += folded(measure.title, html);
            }
        }
        files.commit();
    }

    std::vector<Summary> summarise(const std::vector<Group>& groups, const Measure& measure,
                                   SummaryFiles& files) const {
        std::vector<Summary> summaries;
        for (const Group& group : groups) {
            files.add(measure, summaries.emplace_back(findings_->summary(group, measure)));
            summaries.back().comparison.pairs =
                std::vector<PairTest>();  // they grow with the square of the algorithms
        }
        return summaries;
    }

    /// Every instance of a small campaign, or else the first of each class.
    [[nodiscard]] std::vector<std::size_t> instances_to_picture() const {
        constexpr std::size_t most_panels = 12;
        const std::vector<Problem>& problems = findings_->campaign.problems;
        std::set<std::string> families;
        std::vector<std::size_t> chosen;
        for (std::size_t problem = 0; problem < problems.size() && chosen.size() < most_panels; ++problem) {
            if (findings_->scores.instances[problem].median_surfaces.empty()) continue;
            if (families.insert(problems[problem].family).second || problems.size() <= most_panels)
                chosen.push_back(problem);
        }
        return chosen;
    }

    void add_figures() {
        const std::string only = shown_.size() < overall_.averages.size()
                                     ? fmt::format(" Only the best {} algorithms are drawn.", leaders_in_view)
                                     : "";
        sections_["boxes"] =
            embed("boxes", box_plots(*findings_, shown_), fmt::format("Every run, by class.{}", only));
        sections_["anytime"] =
            embed("anytime", anytime_curves(*findings_, shown_),
                  fmt::format("The median run and the quartiles, drawn no lower than 0.01%. The score is the "
                              "solver's scalar cost, and the best is that of all fronts merged. An outside "
                              "command is known only by its end.{}",
                              only));
        const std::vector<std::size_t> problems = instances_to_picture();
        sections_["attainment"] =
            problems.empty()
                ? ""
                : embed("attainment", attainment_surfaces(*findings_, shown_, problems),
                        fmt::format(
                            "What half of each algorithm's runs reach. The folder figures/attainment has "
                            "a file for each instance.{}",
                            only));
    }

    const Findings* findings_;
    Path folder_;
    Summary overall_;
    std::vector<std::size_t> leaders_;  // best first
    std::vector<std::size_t> shown_;    // the same, in the campaign's order
    std::map<std::string_view, std::string> sections_{{"gaps", ""}, {"pairs", ""}, {"measures", ""}};
    std::string latex_inputs_;
    ProgressBar bar_;
};

}  // namespace

void write_report(const Campaign& campaign) {
    const Findings findings(campaign);
    const Path page = ReportWriter(findings).write();
    write_inputs({campaign.output}, campaign.inputs);
    fmt::print("Report on {} of {} runs: {}\n", findings.survey.count(RunState::done), campaign.size(),
               page.string());
}

}  // namespace skd::campaigns
