#include "fields.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>

namespace kosumi::analysis {
namespace {

std::optional<Move> parse_coordinates(std::string_view text, BoardSize size) {
    if (!text.starts_with('(') || !text.ends_with(')')) return std::nullopt;
    const std::vector<std::string_view> parts = split(text.substr(1, text.size() - 2), ',');
    const std::int64_t column = parse_integer(trim(parts.front())).value_or(-1);
    const std::int64_t from_top = parse_integer(trim(parts.back())).value_or(-1);
    if (parts.size() != 2 || !size.contains(column, from_top)) return std::nullopt;
    return Point::at(static_cast<int>(column), size.rows() - 1 - static_cast<int>(from_top));
}

} // namespace

void Field::refuse(std::string_view expected) const {
    const std::string given = value_->is_string() ? text() : to_line(*value_);
    throw FieldError{top_, fmt::format("{}: expected {}, not {}", name_, expected, excerpt(given))};
}

const std::string& Field::text() const {
    if (!value_->is_string()) refuse("a string");
    return value_->get_ref<const std::string&>();
}

bool Field::flag() const {
    if (!value_->is_boolean()) refuse("true or false");
    return value_->get<bool>();
}

double Field::number(double lowest, double highest) const {
    if (!value_->is_number() || value_->get<double>() < lowest || value_->get<double>() > highest)
        refuse(fmt::format("a number from {} to {}", lowest, highest));
    return value_->get<double>();
}

std::int64_t Field::integer(std::int64_t lowest, std::int64_t highest) const {
    // Some languages write every number with a decimal point.
    const double number = value_->is_number() ? value_->get<double>() : 0.5;
    if (number != std::floor(number) || number < static_cast<double>(lowest) ||
        number > static_cast<double>(highest)) {
        refuse(fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return static_cast<std::int64_t>(number);
}

Color Field::color() const {
    const std::optional<Color> color = value_->is_string() ? parse_color(text()) : std::nullopt;
    if (!color) refuse("B or W");
    return *color;
}

Move Field::move(BoardSize size) const {
    if (value_->is_string()) {
        if (const std::optional<Move> move = parse_move(text(), size)) return *move;
        if (const std::optional<Move> move = parse_coordinates(text(), size)) return *move;
    }
    refuse(fmt::format("a point of the {0} board", to_string(size)));
}

std::vector<Field> Field::elements(std::size_t most) const {
    if (!value_->is_array()) refuse("a list");
    if (value_->size() > most) refuse(fmt::format("a list of at most {}", most));
    std::vector<Field> elements;
    elements.reserve(value_->size());
    for (const Json& element : *value_) elements.emplace_back(element, top_, name_);
    return elements;
}

Field Field::member(const std::string& key) const {
    if (!value_->is_object() || !value_->contains(key)) refuse("an object with " + key);
    return {value_->at(key), top_, key};
}

std::optional<Field> Fields::find(const std::string& key) {
    const auto found = object_.find(key);
    if (found == object_.end()) return std::nullopt;
    read_.insert(key);
    return Field{*found, top_.empty() ? key : top_, key};
}

Field Fields::require(const std::string& key) {
    if (std::optional<Field> field = find(key)) return std::move(*field);
    throw FieldError{key, key + " is missing"};
}

bool Fields::flag(const std::string& key) {
    const std::optional<Field> field = find(key);
    return field && field->flag();
}

std::vector<std::string> Fields::unread_keys() const {
    std::vector<std::string> keys;
    for (const auto& member : object_.items()) {
        if (!read_.contains(member.key())) keys.push_back(member.key());
    }
    return keys;
}

std::string to_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace kosumi::analysis
