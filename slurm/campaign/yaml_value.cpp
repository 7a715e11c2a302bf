#include "slurm/campaign/yaml_value.hpp"

#include <set>

#include <yaml-cpp/yaml.h>

#include "solver/config/config_file.hpp"
#include "solver/config/parameter.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// Turns yaml-cpp's nodes into values. Aliases can make a small file stand for any number of them.
class YamlReader {
public:
    explicit YamlReader(const Path& source) : source_(source.string()) {}

    YamlValue read(const YAML::Node& node, const std::string& key, int line, int depth) {
        constexpr int deepest = 5;
        constexpr std::size_t most_values = 1'000'000;
        YamlValue field{key, fmt::format("{}, line {}", source_, std::max(line, 0) + 1)};
        if (depth > deepest) field.refuse("this is nested too deeply; is an alias inside its own anchor?");
        if (++values_ > most_values) field.refuse(fmt::format("the file has over {} values", most_values));
        if (node.IsScalar()) {
            field.kind = YamlValue::Kind::text;
            field.scalar = node.Scalar();
        } else if (node.IsSequence()) {
            field.kind = YamlValue::Kind::list;
            for (const auto& item : node)
                field.children.push_back(read(item, key, item.Mark().line, depth + 1));
        } else if (node.IsMap()) {
            field.kind = YamlValue::Kind::map;
            field.children = entries_in(node, depth);
        }
        return field;
    }

private:
    /// yaml-cpp keeps both entries of a key that is given twice.
    std::vector<YamlValue> entries_in(const YAML::Node& map, int depth) {
        std::vector<YamlValue> entries;
        std::set<std::string> keys;
        for (const auto& entry : map) {
            const YamlValue& field = entries.emplace_back(
                read(entry.second, entry.first.Scalar(), entry.first.Mark().line, depth + 1));
            if (!keys.insert(field.key).second) field.refuse(fmt::format("{} is given twice", field.key));
        }
        return entries;
    }

    std::string source_;
    std::size_t values_ = 0;
};

double number_within(const YamlValue& field, const Domain& domain) {
    const std::string& text = field.text();
    return field.blamed_for([&] { return Parameter{field.key, "", domain}.parse(text).number; });
}

}  // namespace

const std::string& YamlValue::text() const {
    if (kind == Kind::map) refuse(fmt::format("{} needs one value; put text with braces in quotes", key));
    if (kind != Kind::text) refuse(fmt::format("{} needs one value", key));
    return scalar;
}

std::int64_t YamlValue::integer(std::int64_t low, std::int64_t high) const {
    return static_cast<std::int64_t>(number_within(*this, Count{low, high}));
}

double YamlValue::real(double low, double high) const { return number_within(*this, Real{low, high}); }

int YamlValue::choice(const std::vector<std::string_view>& names) const {
    return static_cast<int>(number_within(*this, Choice{names}));
}

std::vector<YamlValue> YamlValue::items() const {
    if (kind != Kind::list) return {*this};
    if (children.empty()) refuse(fmt::format("{} is an empty list", key));
    return children;
}

const std::vector<YamlValue>& YamlValue::entries() const {
    if (kind != Kind::map && kind != Kind::empty) {
        refuse(fmt::format("{} needs entries of the form 'key: value'", key));
    }
    return children;
}

const YamlValue* YamlValue::find(std::string_view name) const {
    const auto entry = std::ranges::find(entries(), name, &YamlValue::key);
    return entry == children.end() ? nullptr : &*entry;
}

const YamlValue& YamlValue::at(std::string_view name) const {
    if (const YamlValue* entry = find(name)) return *entry;
    refuse(fmt::format("{} lacks '{}'", key, name));
}

void YamlValue::allow_only(const std::vector<std::string_view>& keys) const {
    for (const YamlValue& entry : entries()) {
        if (std::ranges::count(keys, entry.key) > 0) continue;
        entry.refuse(fmt::format("unknown key '{}'{}", entry.key, spelling_hint(entry.key, keys)));
    }
}

void YamlValue::refuse(std::string_view reason) const { fail(Fault::bad_input, "{}: {}", source, reason); }

YamlValue read_campaign_yaml(const Path& path) {
    return YamlReader(path).read(read_yaml(path), "the campaign", 0, 0);
}

}  // namespace skd::campaigns
