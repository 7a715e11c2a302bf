#include "solver/cli/command_line.hpp"

#include <algorithm>
#include <iostream>

#include <boost/program_options.hpp>

#include "solver/cli/completion.hpp"
#include "solver/config/parameter.hpp"
#include "solver/support/errors.hpp"
#include "solver/support/text.hpp"
#include "solver/support/version.hpp"

namespace skd {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_width = 110;
constexpr std::string_view help_footer = "--help prints this page, and --version the version.";

void declare(po::options_description& options, const Flag& flag, const std::string& name) {
    if (flag.value_name.empty()) {
        options.add_options()(name.c_str(), flag.help.c_str());
    } else {
        options.add_options()(name.c_str(), po::value<std::string>()->value_name(flag.value_name),
                              flag.help.c_str());
    }
}

void print_help(const Syntax& syntax) {
    po::options_description all(help_width);
    for (const FlagGroup& group : syntax.groups) {
        po::options_description options(group.title, help_width);
        for (const Flag& flag : group.flags) {
            declare(options, flag, flag.alias.empty() ? flag.name : flag.name + " | --" + flag.alias);
        }
        all.add(options);
    }
    std::cout << "Usage: " << syntax.usage << "\n\n"
              << syntax.description << '\n'
              << all << '\n'
              << help_footer << '\n';
}

std::vector<po::option> parse_options(const std::map<std::string_view, const Flag*>& flags,
                                      const Arguments& arguments) {
    po::options_description options;
    options.add_options()("help", "")("version", "");
    std::vector<std::string_view> spellings{"help", "version"};
    for (const auto& [spelling, flag] : flags) {
        declare(options, *flag, std::string(spelling));
        spellings.push_back(spelling);
    }
    namespace style = po::command_line_style;
    try {
        return po::command_line_parser(arguments)
            .options(options)
            .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        const std::string word = error.get_option_name();
        const std::string name = word.substr(2, word.find('=') - 2);
        fail(Fault::bad_setting, "unknown flag --{}{}", name, spelling_hint(name, spellings, "--"));
    } catch (const po::error& error) {
        fail(Fault::bad_setting, "{}", error.what());
    }
}

std::optional<double> number_in(const Domain& domain, const std::string& flag,
                                const std::optional<std::string>& text) {
    if (!text) return std::nullopt;
    const std::string name = "--" + flag;
    return Parameter{name, "", domain}.parse(*text).number;
}

void print_version() { fmt::print("skd {}\n", product_version()); }

bool asks_for_help(const std::string& argument) { return argument == "--help" || argument == "-h"; }

/// Whether the arguments only ask about the command. Words after `--` are operands, and ask nothing.
bool answers_question(const Syntax& syntax, const Arguments& arguments) {
    const auto end = std::find(arguments.begin(), arguments.end(), "--");
    if (const auto request = completion_request(arguments)) {
        fmt::print("{}", complete_argument(syntax, *request));
    } else if (std::any_of(arguments.begin(), end, asks_for_help)) {
        print_help(syntax);
    } else if (std::find(arguments.begin(), end, "--version") != end) {
        print_version();
    } else {
        return false;
    }
    return true;
}

}  // namespace

std::optional<CommandLine> CommandLine::parse(const Syntax& syntax, const Arguments& arguments) {
    if (answers_question(syntax, arguments)) return std::nullopt;
    const auto flags = syntax.spellings();
    CommandLine line;
    for (const po::option& option : parse_options(flags, arguments)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        if (option.string_key.empty()) {
            line.operands_.push_back(value);
            continue;
        }
        const Flag& flag = *flags.at(option.string_key);
        if (line.has(flag.name) && !flag.repeatable)
            fail(Fault::bad_setting, "--{} is given twice", flag.name);
        if (value.starts_with("--") && option.original_tokens.size() > 1) {
            fail(Fault::bad_setting, "--{} needs a value", option.string_key);
        }
        line.values_[flag.name].push_back(value);
        line.choices_[flag.name] = flag.choices;
    }
    if (line.operands_.size() < syntax.min_operands) {
        fail(Fault::bad_setting, "an argument is missing; see --help\nUsage: {}", syntax.usage);
    }
    if (line.operands_.size() > syntax.max_operands) {
        fail(Fault::bad_setting, "unexpected argument '{}'; see --help\nUsage: {}",
             line.operands_[syntax.max_operands], syntax.usage);
    }
    return line;
}

std::optional<std::string> CommandLine::text(const std::string& flag) const {
    return has(flag) ? std::optional(values_.at(flag).back()) : std::nullopt;
}

std::string CommandLine::required(const std::string& flag) const {
    if (!has(flag)) fail(Fault::bad_setting, "--{} is required", flag);
    return values_.at(flag).back();
}

Arguments CommandLine::all(const std::string& flag) const {
    return has(flag) ? values_.at(flag) : Arguments{};
}

std::optional<std::int64_t> CommandLine::integer(const std::string& flag, std::int64_t low,
                                                 std::int64_t high) const {
    const auto number = number_in(Count{low, high}, flag, text(flag));
    return number ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

std::optional<double> CommandLine::real(const std::string& flag, double low, double high) const {
    return number_in(Real{low, high}, flag, text(flag));
}

std::optional<int> CommandLine::choice(const std::string& flag) const {
    if (!has(flag)) return std::nullopt;
    return static_cast<int>(*number_in(Choice{choices_.at(flag)}, flag, text(flag)));
}

void run_subcommand(std::string_view program, const std::vector<Subcommand>& subcommands,
                    const Arguments& arguments) {
    Choice choice;
    std::string usage = fmt::format("Usage: {} COMMAND [--help] ...\n", program);
    for (const Subcommand& subcommand : subcommands) {
        choice.names.push_back(subcommand.name);
        usage += fmt::format("\n  {:<12} {}", subcommand.name, subcommand.help);
    }
    if (arguments.empty()) fail(Fault::bad_setting, "a command is missing\n{}", usage);
    const std::string& first = arguments.front();
    if (const auto request = completion_request({first})) {
        fmt::print("{}", complete_subcommand(choice.names, *request));
    } else if (asks_for_help(first)) {
        fmt::print("{}\n\n{}\n", usage, help_footer);
    } else if (first == "--version") {
        print_version();
    } else {
        const auto chosen =
            static_cast<std::size_t>(Parameter{"the command", "", choice}.parse(first).number);
        subcommands[chosen].run({arguments.begin() + 1, arguments.end()});
    }
}

Flag choice_flag(std::string name, std::vector<std::string_view> choices, std::string help) {
    return {.name = std::move(name),
            .value_name = "NAME",
            .help = std::move(help),
            .choices = std::move(choices)};
}

std::map<std::string_view, const Flag*> Syntax::spellings() const {
    std::map<std::string_view, const Flag*> flags;
    for (const FlagGroup& group : groups) {
        for (const Flag& flag : group.flags) {
            flags[flag.name] = &flag;
            if (!flag.alias.empty()) flags[flag.alias] = &flag;
        }
    }
    return flags;
}

}  // namespace skd
