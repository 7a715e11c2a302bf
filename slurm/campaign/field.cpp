#include "slurm/campaign/field.hpp"

#include <set>

#include <yaml-cpp/yaml.h>

#include "solver/config/parameter.hpp"
#include "solver/config/yaml_file.hpp"
#include "solver/support/text.hpp"

namespace skd::campaigns {
namespace {

/// Turns yaml-cpp's nodes into fields. Aliases can make a small file stand for any number of them.
class FieldReader {
public:
    explicit FieldReader(const Path& source) : source_(source.string()) {}

    Field read(const YAML::Node& node, const std::string& key, int line, int depth) {
        constexpr int deepest = 5;
        constexpr std::size_t most_values = 1'000'000;
        Field field{key, fmt::format("{}, line {}", source_, std::max(line, 0) + 1)};
        if (depth > deepest) field.refuse("this is nested too deeply; is an alias inside its own anchor?");
        if (++values_ > most_values) field.refuse(fmt::format("the file has over {} values", most_values));
        if (node.IsScalar()) {
            field.kind = Field::Kind::text;
            field.scalar = node.Scalar();
        } else if (node.IsSequence()) {
            field.kind = Field::Kind::list;
            for (const auto& item : node)
                field.children.push_back(read(item, key, item.Mark().line, depth + 1));
        } else if (node.IsMap()) {
            field.kind = Field::Kind::map;
            field.children = entries_in(node, depth);
        }
        return field;
    }

private:
    /// yaml-cpp keeps both entries of a key that is given twice.
    std::vector<Field> entries_in(const YAML::Node& map, int depth) {
        std::vector<Field> entries;
        std::set<std::string> keys;
        for (const auto& entry : map) {
            const Field& field = entries.emplace_back(
                read(entry.second, entry.first.Scalar(), entry.first.Mark().line, depth + 1));
            if (!keys.insert(field.key).second) field.refuse(fmt::format("{} is given twice", field.key));
        }
        return entries;
    }

    std::string source_;
    std::size_t values_ = 0;
};

double number_within(const Field& field, const Domain& domain) {
    const std::string& text = field.text();
    return field.blamed_for([&] { return Parameter{field.key, "", domain}.parse(text).number; });
}

}  // namespace

const std::string& Field::text() const {
    if (kind == Kind::map) refuse(fmt::format("{} needs one value; put text with braces in quotes", key));
    if (kind != Kind::text) refuse(fmt::format("{} needs one value", key));
    return scalar;
}

std::int64_t Field::integer(std::int64_t low, std::int64_t high) const {
    return static_cast<std::int64_t>(number_within(*this, Count{low, high}));
}

double Field::real(double low, double high) const { return number_within(*this, Real{low, high}); }

int Field::choice(const std::vector<std::string_view>& names) const {
    return static_cast<int>(number_within(*this, Choice{names}));
}

std::vector<Field> Field::items() const {
    if (kind != Kind::list) return {*this};
    if (children.empty()) refuse(fmt::format("{} is an empty list", key));
    return children;
}

const std::vector<Field>& Field::entries() const {
    if (kind != Kind::map && kind != Kind::empty) {
        refuse(fmt::format("{} needs entries of the form 'key: value'", key));
    }
    return children;
}

const Field* Field::find(std::string_view name) const {
    for (const Field& entry : entries()) {
        if (entry.key == name) return &entry;
    }
    return nullptr;
}

const Field& Field::at(std::string_view name) const {
    if (const Field* entry = find(name)) return *entry;
    refuse(fmt::format("{} lacks '{}'", key, name));
}

void Field::allow_only(const std::vector<std::string_view>& keys) const {
    for (const Field& entry : entries()) {
        if (std::count(keys.begin(), keys.end(), entry.key) > 0) continue;
        entry.refuse(fmt::format("unknown key '{}'{}", entry.key, spelling_hint(entry.key, keys)));
    }
}

void Field::refuse(std::string_view problem) const { fail(Fault::bad_input, "{}: {}", place, problem); }

Field read_fields(const Path& path) { return FieldReader(path).read(read_yaml(path), "the campaign", 0, 0); }

}  // namespace skd::campaigns
