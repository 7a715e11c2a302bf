#include "slurm/report/report.hpp"

#include <cmath>
#include <set>

#include <boost/filesystem/operations.hpp>

#include "embedded/page_css.hpp"
#include "embedded/page_html.hpp"
#include "embedded/tables_tex.hpp"
#include "slurm/report/data_files.hpp"
#include "slurm/report/figures.hpp"
#include "slurm/report/result_tables.hpp"
#include "slurm/report/table.hpp"
#include "solver/cli/progress_bar.hpp"
#include "solver/formats/results/front_file.hpp"
#include "solver/plot/html.hpp"
#include "solver/plot/svg.hpp"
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
    explicit ReportWriter(const Results& results)
        : results_(&results),
          folder_(results.campaign.output.report()),
          overall_(results.summary(results.classes.back(), results.indicator())),
          leaders_(Results::ranking(overall_, results.indicator())) {
        for (const char* const name : {"tables", "figures/attainment", "fronts"}) make_folder(folder_ / name);
        leaders_.resize(std::min(leaders_.size(), leaders_in_view));
        shown_ = leaders_;
        std::ranges::sort(shown_);
    }

    Path write() {
        bar_.show(0, "writing the report");
        remove_optional_files();
        write_runs_csv(folder_ / "runs.csv", *results_);
        write_fronts();
        add_heading();
        add_ranking();
        add_measures();
        add_figures();
        add_warnings();
        sections_["setup"] = embed(algorithms_table(*results_));
        sections_["setup"] += folded("Instances", embed(instances_table(*results_)));
        write_file(folder_ / "tables.tex", fill_template(embedded::tables_tex, {{"tables", latex_inputs_}}));
        const std::string body = fill_template(embedded::page_html, {sections_.begin(), sections_.end()});
        write_file(folder_ / "index.html",
                   plot::html_document(results_->campaign.report.title, embedded::page_css, body));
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
        for (std::size_t instance = 0; instance < results_->instances.size(); ++instance) {
            const CampaignInstance& source = results_->campaign.instances[instance];
            const std::string name = file_name_for(source.name);
            const InstanceScores& scores = results_->scores.instances[instance];
            if (!scores.reference.empty())
                write_file(folder_ / "fronts" / (name + ".txt"), front_text(scores.reference));
            if (scores.median_surfaces.empty()) continue;
            write_file(folder_ / "figures/attainment" / (name + ".svg"),
                       attainment_surfaces(*results_, shown_, {instance}));
        }
    }

    void add_heading() {
        const Campaign& campaign = results_->campaign;
        const std::size_t done = results_->status.count(RunState::done);
        sections_["title"] = plot::xml_escaped(campaign.report.title);
        sections_["indicator"] = plot::xml_escaped(results_->indicator().title);
        sections_["version"] = product_version();
        sections_["size"] =
            fmt::format("{} × {} × {}; {} of {} done", counted(campaign.instances.size(), "instance"),
                        counted(campaign.algorithms.size(), "algorithm"),
                        counted(campaign.seeds.size(), "seed"), done, counted(campaign.size(), "run"));
    }

    void add_warnings() {
        const std::size_t runs = results_->campaign.size();
        const std::size_t failed = results_->status.count(RunState::failed);
        std::map<std::string_view, std::size_t> counts{
            {"failed", failed},
            {"not done", runs - failed - results_->status.count(RunState::done)},
            {"over time", results_->overruns}};
        for (std::size_t run = 0; run < runs; ++run) {
            if (results_->scores.runs[run].points == 0) ++counts["without a solution"];
        }
        std::string warnings;
        for (const auto& [what, count] : counts) {
            if (count > 0) warnings += fmt::format("{}{} {}", warnings.empty() ? "" : ", ", count, what);
        }
        std::string tables = embed(progress_table(*results_));
        if (failed > 0) tables += embed(failures_table(*results_));
        if (warnings.empty()) return;
        sections_["warnings"] = fmt::format("<aside id=\"shortfalls\"><h2>Of {} runs: {}</h2>\n{}</aside>",
                                            runs, warnings, tables);
    }

    void add_ranking() {
        sections_["ranking"] = embed(ranking_table(*results_, overall_));
        if (overall_.comparison.blocks == 0) return;
        std::vector<std::size_t> tested = leaders_;
        std::erase_if(tested, [&](std::size_t algorithm) {
            return std::isnan(overall_.comparison.friedman.mean_ranks[algorithm]);
        });
        sections_["ranking"] += embed(
            "critical-difference", rank_diagram(results_->campaign, overall_.comparison, tested),
            "Mean ranks, the best on the left. A bar joins algorithms that the tests do not tell apart.");
        sections_["pairs"] = embed(pairs_table(*results_, overall_, shown_));
    }

    void add_measures() {
        SummaryFiles files(folder_, *results_);
        const auto& runs = results_->scores.runs;
        for (const Measure& measure : all_measures) {
            bar_.show(static_cast<double>(&measure - all_measures.data()) / all_measures.size(),
                      "writing the report");
            const bool main = &measure == &results_->indicator();
            const auto is_missing = [](double value) { return std::isnan(value); };
            if (!main && std::ranges::all_of(runs, is_missing, measure.value)) continue;
            const std::vector<Summary> classes = summarise(results_->classes, measure, files);
            std::string html = embed(measure_table(*results_, measure, classes));
            html += folded(
                "By instance",
                embed(measure_table(*results_, measure, summarise(results_->instances, measure, files))));
            if (main) {
                sections_["main"] = html;
                sections_["friedman"] = embed(friedman_table(*results_, classes));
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
            files.add(measure, summaries.emplace_back(results_->summary(group, measure)));
            // Their memory is freed, since they grow with the square of the algorithms.
            summaries.back().comparison.pairs = std::vector<PairTest>();
        }
        return summaries;
    }

    /// Every instance of a small campaign, or else the first of each class.
    [[nodiscard]] std::vector<std::size_t> instances_to_picture() const {
        constexpr std::size_t most_panels = 12;
        const std::vector<CampaignInstance>& instances = results_->campaign.instances;
        std::set<std::string> classes;
        std::vector<std::size_t> chosen;
        for (std::size_t instance = 0; instance < instances.size() && chosen.size() < most_panels;
             ++instance) {
            if (results_->scores.instances[instance].median_surfaces.empty()) continue;
            if (classes.insert(instances[instance].class_name).second || instances.size() <= most_panels)
                chosen.push_back(instance);
        }
        return chosen;
    }

    void add_figures() {
        const std::string only = shown_.size() < overall_.averages.size()
                                     ? fmt::format(" Only the best {} algorithms are drawn.", leaders_in_view)
                                     : "";
        sections_["boxes"] =
            embed("boxes", box_plots(*results_, shown_), fmt::format("Every run, by class.{}", only));
        sections_["anytime"] =
            embed("anytime", anytime_curves(*results_, shown_),
                  fmt::format("The median run and the quartiles, drawn no lower than 0.01%. The score is the "
                              "solver's scalar cost, and the best is that of all fronts merged. An outside "
                              "command is known only by its end.{}",
                              only));
        const std::vector<std::size_t> instances = instances_to_picture();
        if (instances.empty()) return;
        sections_["attainment"] =
            embed("attainment", attainment_surfaces(*results_, shown_, instances),
                  fmt::format("What half of each algorithm's runs reach. The folder figures/attainment has "
                              "a file for each instance.{}",
                              only));
    }

    const Results* results_;
    Path folder_;
    Summary overall_;
    std::vector<std::size_t> leaders_;  // best first
    std::vector<std::size_t> shown_;    // the same, in the campaign's order
    std::map<std::string_view, std::string> sections_{
        {"warnings", ""}, {"pairs", ""}, {"measures", ""}, {"attainment", ""}};
    std::string latex_inputs_;
    ProgressBar bar_;
};

}  // namespace

void write_report(const Campaign& campaign) {
    const Results results(campaign);
    const Path page = ReportWriter(results).write();
    write_inputs(campaign.output, campaign.inputs);
    fmt::print("Report on {} of {} runs: {}\n", results.status.count(RunState::done), campaign.size(),
               page.string());
}

}  // namespace skd::campaigns
