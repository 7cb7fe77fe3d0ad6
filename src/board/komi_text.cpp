#include "kosumi/board/komi_text.hpp"

#include "kosumi/support/encoding.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kosumi {
namespace {

/// What each word means, and then the words. P stands for points, S for stones, H for a half and T
/// for ten. Words that only say "komi" or "and" mean a blank.
constexpr std::array<std::pair<std::string_view, std::string_view>, 21> komi_words{{
    {" ", "komi and a : = + 黑 黒 先 先番 贴 貼 贴目 貼目 贴还 貼還 コミ 込 込み 出し 덤 공제 又 "
          "と \u3000"},
    {"-", "- − ‐ – reverse reverse, minus 逆 倒 反 白 역"},
    {".", ". ,"},
    {"/", "/ ⁄"},
    {"P", "p pt pts point points moku 目 点 點 집 호"},
    {"S", "stone stones zi 子"},
    {"H", "half 半 반"},
    {" 1/2", "½ 二分之一"},
    {" 1/4", "¼ 四分之一"},
    {" 3/4", "¾ 四分之三"},
    {"T", "十"},
    {"0", "0 零 〇 no none 无 無 不 なし ナシ 없음"},
    {"1", "1 一"},
    {"2", "2 二 两 兩"},
    {"3", "3 三"},
    {"4", "4 四"},
    {"5", "5 五"},
    {"6", "6 六"},
    {"7", "7 七"},
    {"8", "8 八"},
    {"9", "9 九"},
}};

/// In small letters, and with ASCII in place of its full-width forms.
std::string narrowed(std::string_view text) {
    const std::string folded = folded_case(text);
    std::string narrow;
    for (std::string_view rest = folded; !rest.empty();) {
        const char32_t code = take_code_point(rest).value_or(U'?');
        append_utf8(narrow, code >= U'！' && code <= U'～' ? code - U'！' + U'!' : code);
    }
    return narrow;
}

/// The text in the meanings of `komi_words`, with a question mark for whatever is not among them.
std::string komi_symbols(std::string_view text) {
    const auto is_latin = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    std::string symbols;
    while (!text.empty()) {
        const auto latin = static_cast<std::size_t>(
            std::find_if_not(text.begin(), text.end(), is_latin) - text.begin());
        std::string_view longest;
        std::string_view symbol = trim(text.substr(0, 1)).empty() ? " " : "?";
        for (const auto& [meaning, words] : komi_words) {
            for (const std::string_view word : split_words(words)) {
                if (word.size() < latin || word.size() <= longest.size()) continue;
                if (!text.starts_with(word)) continue;
                longest = word;
                symbol = meaning;
            }
        }
        symbols += symbol;
        text.remove_prefix(std::max({longest.size(), latin, std::size_t{1}}));
    }
    return symbols;
}

/// Reads a sign, a number, and a fraction or a half, with the unit after either of the last two.
class KomiReader {
public:
    explicit KomiReader(std::string_view symbols) : rest_{trim(symbols)} {}

    std::optional<WrittenKomi> read() {
        const double sign = take('-') ? -1 : 1;
        std::optional<double> number =
            rest_.find('/') == numeral().size() ? std::nullopt : take_number();
        const bool is_whole = number.value_or(0) == std::floor(number.value_or(0));
        take_unit();
        std::optional<double> part = take_fraction();
        take_unit();
        if (!part && take('H')) part = 0.5;
        take_unit();
        take('.');
        if ((!number && !part) || (part && !is_whole)) return std::nullopt;
        if (rest_.find_first_of("0123456789THS") != std::string_view::npos) return std::nullopt;
        if (rest_.starts_with('-') || rest_.ends_with('-')) return std::nullopt;
        const double amount = number.value_or(0) + part.value_or(0);
        return WrittenKomi{.points = sign * amount * points_per_unit_.value_or(1),
                           .has_unit = points_per_unit_.has_value(),
                           .has_remark = !rest_.empty()};
    }

private:
    bool take(char symbol) {
        if (!rest_.starts_with(symbol)) return false;
        rest_ = trim(rest_.substr(1));
        return true;
    }

    std::string_view numeral() const {
        return rest_.substr(0, rest_.find_first_not_of("0123456789."));
    }

    /// Takes nothing if the digits are no number.
    std::optional<double> take_digits() {
        std::string_view digits = numeral();
        if (digits.ends_with('.')) digits.remove_suffix(1);
        const std::optional<double> number = parse_number(digits);
        if (number) rest_ = trim(rest_.substr(digits.size()));
        return number;
    }

    std::optional<double> take_number() {
        const std::optional<double> number = take_digits();
        if (!take('T')) return number;
        return number.value_or(1) * 10 + take_digits().value_or(0);
    }

    /// Only halves and quarters, since "33/4" may be 3 3/4 and "6/5" a slip for 6.5.
    std::optional<double> take_fraction() {
        for (const auto& [fraction, value] :
             {std::pair{"1/2", 0.5}, {"1/4", 0.25}, {"3/4", 0.75}}) {
            if (!rest_.starts_with(fraction)) continue;
            rest_ = trim(rest_.substr(3));
            return value;
        }
        return std::nullopt;
    }

    void take_unit() {
        if (!points_per_unit_ && take('P')) points_per_unit_ = 1;
        if (!points_per_unit_ && take('S')) points_per_unit_ = 2;
    }

    std::string_view rest_;
    std::optional<double> points_per_unit_;
};

} // namespace

std::optional<WrittenKomi> read_written_komi(std::string_view text) {
    constexpr std::size_t longest = 200;
    text = trim(text);
    if (const std::optional<double> number = parse_number(text)) return WrittenKomi{*number};
    // The comma of "1,000" may mark the thousands.
    if (text.size() > longest || (text.ends_with(",000") && text != "0,000")) return std::nullopt;
    return KomiReader{komi_symbols(narrowed(text))}.read();
}

std::optional<double> parse_komi(std::string_view text) {
    const std::optional<WrittenKomi> komi = read_written_komi(text);
    if (!komi || komi->has_remark) return std::nullopt;
    return komi->points;
}

} // namespace kosumi
