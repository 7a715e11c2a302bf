#include "slurm/report/table.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/ranges.h>

#include "solver/plot/svg.hpp"

namespace skd::campaigns {
namespace {

std::string html_cell(const TableCell& cell, bool numeric) {
    std::string content = plot::xml_escaped(cell.text);
    if (cell.bold) content = fmt::format("<b>{}</b>", content);
    if (cell.partial) content += "<sup>†</sup>";
    if (!cell.spread.empty()) content += fmt::format(" <small>± {}</small>", cell.spread);
    return fmt::format("<td{}>{}</td>", numeric ? "" : " class=\"text\"", content);
}

using Spellings = std::map<std::string_view, std::string_view>;

// Brackets and stars are braced because a row's \\ would take them as its own.
// clang-format off
const Spellings latex_specials{
    {"\\", R"(\textbackslash{})"}, {"~", R"(\textasciitilde{})"}, {"^", R"(\textasciicircum{})"},
    {"<", R"(\textless{})"}, {">", R"(\textgreater{})"}, {"|", R"(\textbar{})"}, {"\"", R"(\texttt{\char34})"},
    {"`", R"(\textasciigrave{})"}, {"[", "{[}"}, {"*", "{*}"}, {"--", "-{}-{}"}, {"&", R"(\&)"}, {"%", R"(\%)"},
    {"$", R"(\$)"}, {"#", R"(\#)"}, {"_", R"(\_)"}, {"{", R"(\{)"}, {"}", R"(\})"}};

// People name algorithms after their parameters, and pdflatex stops at each of these.
const Spellings latex_symbols{
    {"α", "alpha"}, {"β", "beta"}, {"γ", "gamma"}, {"δ", "delta"}, {"ε", "varepsilon"}, {"ζ", "zeta"}, {"η", "eta"},
    {"θ", "theta"}, {"ι", "iota"}, {"κ", "kappa"}, {"λ", "lambda"}, {"μ", "mu"}, {"ν", "nu"}, {"ξ", "xi"},
    {"π", "pi"}, {"ρ", "rho"}, {"σ", "sigma"}, {"τ", "tau"}, {"υ", "upsilon"}, {"φ", "varphi"}, {"χ", "chi"},
    {"ψ", "psi"}, {"ω", "omega"}, {"Γ", "Gamma"}, {"Δ", "Delta"}, {"Θ", "Theta"}, {"Λ", "Lambda"}, {"Ξ", "Xi"},
    {"Π", "Pi"}, {"Σ", "Sigma"}, {"Φ", "Phi"}, {"Ψ", "Psi"}, {"Ω", "Omega"}, {"≤", "leq"}, {"≥", "geq"},
    {"≠", "neq"}, {"≈", "approx"}, {"∞", "infty"}};
// clang-format on

/// The spelling of the start of `text`, and the bytes that it stands for.
std::pair<std::string, std::size_t> first_spelling(std::string_view text) {
    for (const std::size_t size : {3, 2, 1}) {
        const std::string_view piece = text.substr(0, size);
        if (latex_specials.contains(piece)) return {std::string(latex_specials.at(piece)), piece.size()};
        if (latex_symbols.contains(piece))
            return {fmt::format("$\\{}$", latex_symbols.at(piece)), piece.size()};
    }
    const bool control = static_cast<unsigned char>(text.front()) < ' ' || text.front() == '\x7f';
    return {std::string(1, control ? ' ' : text.front()), 1};
}

std::string latex_cell(const TableCell& cell) {
    std::string content = latex_escaped(cell.text);
    if (cell.bold) content = fmt::format("\\textbf{{{}}}", content);
    if (cell.partial) content += "$^\\dagger$";
    if (!cell.spread.empty()) content += fmt::format(" {{\\scriptsize$\\pm${}}}", cell.spread);
    return content;
}

std::string latex_row(const std::vector<TableCell>& cells) {
    std::vector<std::string> texts(cells.size());
    std::ranges::transform(cells, texts.begin(), latex_cell);
    return fmt::format("{} \\\\\n", fmt::join(texts, " & "));
}

std::string latex_head(const Table& table) {
    std::vector<TableCell> cells;
    cells.reserve(table.header.size());
    for (const std::string& name : table.header) cells.push_back({name});
    return fmt::format("\\toprule\n{}\\midrule\n", latex_row(cells));
}

std::string latex_body(const Table& table) {
    std::string body;
    for (const auto& row : table.rows) {
        if (table.ends_in_total && &row == &table.rows.back()) body += "\\midrule\n";
        body += latex_row(row);
    }
    return body + "\\bottomrule\n";
}

std::string latex_columns(const Table& table) {
    std::string columns =
        std::string(table.text_columns, 'l').append(table.header.size() - table.text_columns, 'r');
    if (table.prose_column) columns.replace(*table.prose_column, 1, R"(p{0.55\linewidth})");
    return columns;
}

bool may_be_wider_than_a_page(const Table& table) {
    constexpr std::size_t letters_on_a_line = 75;
    constexpr std::size_t letters_between_columns = 3;
    std::size_t letters = 0;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        std::size_t widest = table.header[column].size();
        for (const auto& row : table.rows)
            widest = std::max(widest, row[column].text.size() + row[column].spread.size() + 2);
        letters += widest + letters_between_columns;
    }
    return letters > letters_on_a_line;
}

}  // namespace

std::string html_table(const Table& table) {
    std::string html = fmt::format("<div class=\"scroll\"><table id=\"{}\">\n<thead><tr>", table.file_stem);
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        html += fmt::format("<th{}>{}</th>", column < table.text_columns ? " class=\"text\"" : "",
                            plot::xml_escaped(table.header[column]));
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const auto& row : table.rows) {
        html += table.ends_in_total && &row == &table.rows.back() ? "<tr class=\"total\">" : "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column)
            html += html_cell(row[column], column >= table.text_columns);
        html += "</tr>\n";
    }
    return html +
           fmt::format(
               "</tbody></table></div>\n<p class=\"caption\">{} <a href=\"tables/{}.tex\">LaTeX</a></p>\n",
               plot::xml_escaped(table.caption), table.file_stem);
}

std::string fixed_or_dash(double value, int decimals) {
    return std::isfinite(value) ? fmt::format("{:.{}f}", value, decimals) : "–";
}

TableCell count_cell(std::size_t count) { return {std::to_string(count)}; }

std::string latex_table(const Table& table) {
    constexpr std::size_t rows_on_a_page = 30;
    const std::string caption =
        fmt::format("\\caption{{{}}}\\label{{tab:{}}}", latex_escaped(table.caption), table.file_stem);
    if (table.rows.size() > rows_on_a_page) {
        return fmt::format(
            "{{\\small\n\\begin{{longtable}}{{{0}}}\n{1}\\\\\n"
            "{2}\\endfirsthead\n{2}\\endhead\n{3}\\end{{longtable}}}}\n",
            latex_columns(table), caption, latex_head(table), latex_body(table));
    }
    std::string tabular = fmt::format("\\begin{{tabular}}{{{}}}\n{}{}\\end{{tabular}}", latex_columns(table),
                                      latex_head(table), latex_body(table));
    if (may_be_wider_than_a_page(table)) {
        constexpr std::string_view shrink =
            R"(\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!})";
        tabular = fmt::format("{}{{%\n{}}}", shrink, tabular);
    }
    return fmt::format("\\begin{{table}}[htbp]\n\\centering\\small\n{}\\smallskip\n{}\n\\end{{table}}\n",
                       caption, tabular);
}

std::string latex_escaped(std::string_view text) {
    std::string escaped;
    while (!text.empty()) {
        const auto [spelling, size] = first_spelling(text);
        escaped += spelling;
        text.remove_prefix(size);
    }
    return escaped;
}

}  // namespace skd::campaigns
