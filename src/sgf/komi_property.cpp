// KM, whose unit the file does not always give.
#include "kosumi/board/komi_text.hpp"
#include "kosumi/sgf/record.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kosumi::sgf {
namespace {

bool is_among(double number, std::initializer_list<double> numbers) {
    return std::find(numbers.begin(), numbers.end(), std::abs(number)) != numbers.end();
}

/// Chinese records count in stones, which are worth two points each, and so have quarters.
bool has_quarter(double number) {
    return std::abs(std::fmod(number, 0.5)) == 0.25;
}

double from_hundredths(double hundredths) {
    const double number = hundredths / 100;
    return has_quarter(number) || number == 3.5 ? 2 * number : number;
}

struct Meanings {
    double likely = 0;
    /// What the number could mean instead.
    std::optional<double> other{};
};

/// For a number without a unit.
Meanings meanings_of(double number, bool is_from_fox) {
    const double size = std::abs(number);
    if (std::fmod(number, 25) == 0 && is_from_fox) return {from_hundredths(number)};
    // Fox's hundredths outlive its name in a file that an editor has saved.
    if (is_among(number, {375, 450, 500, 550, 600, 650, 700, 750, 800}))
        return {from_hundredths(number)};
    // These few would also suit a game in which Black must kill everything.
    if (is_among(number, {275, 325, 350})) return {from_hundredths(number), number};
    if (std::fmod(number, 25) == 0 && size >= 200) return {number, from_hundredths(number)};
    if (is_among(number, {55, 65, 75})) return {number, number / 10};
    if (!has_quarter(number)) return {number};
    return size < 5 ? Meanings{2 * number} : Meanings{number, 2 * number};
}

} // namespace

RecordedKomi recorded_komi(const Record& record) {
    const std::string text{trim(record.property("KM"))};
    if (text.empty()) return {};
    const std::optional<WrittenKomi> written = read_written_komi(text);
    if (!written) {
        return {.error = fmt::format("the komi {} is not one number of points, such as KM[6.5]",
                                     excerpt(text))};
    }
    const std::string program = record.property("AP");
    const Meanings meanings = written->has_unit || program.starts_with("Kosumi")
                                  ? Meanings{written->points}
                                  : meanings_of(written->points, program.starts_with("foxwq"));
    if (!meanings.other && !written->has_remark) return {meanings.likely};
    const std::string doubt = meanings.other
                                  ? "it could also mean " + format_number(*meanings.other)
                                  : "not all of it is understood";
    return {meanings.likely, fmt::format("The komi {} is read as {} points, though {}.",
                                         excerpt(text), format_number(meanings.likely), doubt)};
}

} // namespace kosumi::sgf
