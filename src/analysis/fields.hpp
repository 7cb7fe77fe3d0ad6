#pragma once

#include "kosumi/board/types.hpp"
#include "kosumi/support/error.hpp"

#include <nlohmann/json.hpp>

#include <optional>
#include <set>

/// Typed access to the members of a query, with errors that name the member.
namespace kosumi::analysis {

using Json = nlohmann::json;

/// A refusal or a warning about one field of a query.
struct Complaint {
    std::string field;
    std::string message;
};

class FieldError : public InputError {
public:
    FieldError(std::string name, std::string_view message)
        : InputError{"{}", message}, field{std::move(name)} {}

    std::string field;
};

/// A value from a query. Each reader throws a FieldError if it is of another kind.
class Field {
public:
    /// `top` is the query's member that holds the value, and `name` the nearest key.
    Field(const Json& value, std::string top, std::string name)
        : value_{&value}, top_{std::move(top)}, name_{std::move(name)} {}

    const Json& json() const { return *value_; }
    const std::string& text() const;
    bool flag() const;
    double number(double lowest, double highest) const;
    std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
    Color color() const;
    /// "D4", "pass", or "(3,15)" counted from the top left.
    Move move(BoardSize size) const;
    std::vector<Field> elements(std::size_t most) const;
    /// Of an object, which must have it.
    Field member(const std::string& key) const;

    [[noreturn]] void refuse(std::string_view expected) const;

private:
    const Json* value_;
    std::string top_;
    std::string name_;
};

/// An object whose members are looked up by name. It remembers which were never asked for.
class Fields {
public:
    /// `top` is empty for the query itself.
    explicit Fields(const Json& object, std::string top = "")
        : object_{object}, top_{std::move(top)} {}

    std::optional<Field> find(const std::string& key);
    Field require(const std::string& key);
    /// False if it is absent.
    bool flag(const std::string& key);
    std::vector<std::string> unread_keys() const;

private:
    const Json& object_;
    std::string top_;
    std::set<std::string> read_;
};

/// On one line. Bytes that are not UTF-8 are replaced.
std::string to_line(const Json& value);

} // namespace kosumi::analysis
