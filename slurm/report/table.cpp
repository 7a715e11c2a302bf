#include "slurm/report/table.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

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

std::string latex_cell(const TableCell& cell) {
    std::string content = latex_escaped(cell.text);
    if (cell.bold) content = fmt::format("\\textbf{{{}}}", content);
    if (cell.partial) content += "$^\\dagger$";
    if (!cell.spread.empty()) content += fmt::format(" {{\\scriptsize$\\pm${}}}", cell.spread);
    return content;
}

std::string latex_row(const std::vector<TableCell>& cells) {
    std::vector<std::string> texts(cells.size());
    std::transform(cells.begin(), cells.end(), texts.begin(), latex_cell);
    return fmt::format("{} \\\\\n", fmt::join(texts, " & "));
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

std::string latex_table(const Table& table) {
    std::vector<TableCell> header;
    header.reserve(table.header.size());
    for (const std::string& name : table.header) header.push_back({name});
    const std::string head = fmt::format("\\toprule\n{}\\midrule\n", latex_row(header));
    std::string body;
    for (const auto& row : table.rows) {
        if (table.ends_in_total && &row == &table.rows.back()) body += "\\midrule\n";
        body += latex_row(row);
    }
    const std::string columns =
        std::string(table.text_columns, 'l').append(header.size() - table.text_columns, 'r');
    const std::string caption =
        fmt::format("\\caption{{{}}}\\label{{tab:{}}}", latex_escaped(table.caption), table.file_stem);
    constexpr std::size_t rows_on_a_page = 30;
    if (table.rows.size() > rows_on_a_page) {
        return fmt::format(
            "{{\\small\n\\begin{{longtable}}{{{0}}}\n{1}\\\\\n{2}\\endfirsthead\n{2}\\endhead\n{3}"
            "\\bottomrule\n\\end{{longtable}}}}\n",
            columns, caption, head, body);
    }
    return fmt::format(
        "\\begin{{table}}[htbp]\n\\centering\\small\n{}\n\\begin{{tabular}}{{{}}}\n{}{}\\bottomrule\n\\end{{"
        "tabular}}\n\\end{{table}}\n",
        caption, columns, head, body);
}

std::string latex_escaped(std::string_view text) {
    // Brackets and stars are braced because a row's \\ would take them as its own.
    static const std::map<std::string_view, std::string_view> spellings{{"\\", "\\textbackslash{}"},
                                                                        {"~", "\\textasciitilde{}"},
                                                                        {"^", "\\textasciicircum{}"},
                                                                        {"<", "\\textless{}"},
                                                                        {">", "\\textgreater{}"},
                                                                        {"|", "\\textbar{}"},
                                                                        {"\"", "\\texttt{\\char34}"},
                                                                        {"`", "\\textasciigrave{}"},
                                                                        {"[", "{[}"},
                                                                        {"*", "{*}"},
                                                                        {"--", "-{}-{}"},
                                                                        {"\n", " "},
                                                                        {"\r", " "},
                                                                        {"&", "\\&"},
                                                                        {"%", "\\%"},
                                                                        {"$", "\\$"},
                                                                        {"#", "\\#"},
                                                                        {"_", "\\_"},
                                                                        {"{", "\\{"},
                                                                        {"}", "\\}"}};
    std::string escaped;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.starts_with("--") ? 2 : 1);
        const auto found = spellings.find(piece);
        escaped += found == spellings.end() ? piece : found->second;
        text.remove_prefix(piece.size());
    }
    return escaped;
}

}  // namespace skd::campaigns
