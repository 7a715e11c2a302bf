#include "slurm/campaign/field.hpp"

#include <yaml-cpp/yaml.h>

#include "solver/config/config_file.hpp"
#include "solver/io/text.hpp"

namespace skd::campaigns {
namespace {

Field field_of(const YAML::Node& node, const std::string& key, int line, const Path& source, int depth) {
    Field field{key, fmt::format("{}, line {}", source.string(), std::max(line, 0) + 1)};
    // An alias inside its own anchor nests without end.
    if (depth > 5) field.refuse("this is nested too deeply");
    if (node.IsScalar()) {
        field.kind = Field::Kind::text;
        field.scalar = node.Scalar();
    } else if (node.IsSequence()) {
        field.kind = Field::Kind::list;
        for (const auto& item : node)
            field.children.push_back(field_of(item, key, item.Mark().line, source, depth + 1));
    } else if (node.IsMap()) {
        field.kind = Field::Kind::map;
        for (const auto& entry : node) {
            Field child =
                field_of(entry.second, entry.first.Scalar(), entry.first.Mark().line, source, depth + 1);
            if (field.find(child.key) != nullptr) child.refuse(fmt::format("{} is given twice", child.key));
            field.children.push_back(std::move(child));
        }
    }
    return field;
}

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
        entry.refuse(
            fmt::format("unknown key '{}'; did you mean {}?", entry.key, nearest_spelling(entry.key, keys)));
    }
}

void Field::refuse(std::string_view problem) const { fail(ExitCode::bad_input, "{}: {}", place, problem); }

Field read_fields(const Path& path) { return field_of(read_yaml(path), "the campaign", 0, path, 0); }

}  // namespace skd::campaigns
