#include "clients.hpp"

#include "kosumi/gtp/server.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <array>
#include <utility>

namespace kosumi::gtp {
namespace {

using companion::ClientTraits;

struct KnownClient {
    /// Separated by blanks.
    std::string_view names;
    ClientTraits traits;
};

/// Japanese rules as most windows count them, which cannot tell a seki and so count its eyes too.
constexpr std::string_view plain_territory = "koSIMPLEscoreTERRITORYtaxNONEsui0";

constexpr std::array known_clients{
    KnownClient{"gui q5go ogatak", {.is_person = true}},
    KnownClient{"sabaki",
                {.is_person = true, .sends_setup_as_handicap = true, .rules = plain_territory}},
    // Its area count gives White a point for each handicap stone.
    KnownClient{
        "gogui",
        {.is_person = true, .sends_last_pass = true, .draws_graphics = true, .rules = "chinese"}},
    // Under another name Lizzie would also hang on the version.
    KnownClient{"lizzie lizzieyzy", {.is_person = true, .engine_name = name_for_katagos_clients}},
    KnownClient{"quarry", {.is_person = true, .sends_last_pass = true, .rules = plain_territory}},
    KnownClient{"kigo", {.is_person = true, .sends_last_pass = true, .expects_gnu_go = true}},
    // It numbers its commands, from 1000, only for a program whose file is named gnugo.
    KnownClient{"qgo",
                {.is_person = true,
                 .sends_last_pass = true,
                 .rules = plain_territory,
                 .unsent_move_id = "1000"}},
    KnownClient{"bot gtp2ogs kgs kgsgtp", {.reads_notes = false}},
    KnownClient{"cgos", {.reads_notes = false, .rules = "tromp-taylor"}},
    KnownClient{"match twogtp", {.reads_notes = false}},
    KnownClient{"script", {}},
};

constexpr int longest_opening = 6;

bool spells_out_color(const Request& request) {
    return !request.args.empty() && (request.args[0] == "black" || request.args[0] == "white");
}

} // namespace

ClientTraits traits_of_client(std::string_view name) {
    std::vector<std::string_view> names;
    for (const KnownClient& client : known_clients) {
        for (const std::string_view known : split_words(client.names)) {
            if (known == lower_case(name)) return client.traits;
            names.push_back(known);
        }
    }
    throw InputError{"client must be auto or one of {}, not {}", fmt::join(names, ", "),
                     excerpt(name)};
}

bool opens_as_lizzie(const std::function<std::string(std::size_t)>& line_number) {
    constexpr std::array<std::string_view, 4> starts{"1 name", "2 version", "3 boardsize ",
                                                     "4 komi "};
    for (std::size_t i = 0; i < starts.size(); ++i) {
        if (!line_number(i).starts_with(starts.at(i))) return false;
    }
    return true;
}

bool ClientGuess::revise(const Request& request, bool has_engine_moved) {
    // A game must not change hands once it is under way.
    if (has_engine_moved && name_ != "script") return false;
    std::string_view found;
    if (command_count_ < longest_opening) {
        ++command_count_;
        opening_ += request.name + ' ';
        found = by_opening(request);
    }
    if (request.name == "komi" && request.args.size() == 1)
        has_long_komi_ = request.args[0].ends_with(".50") || request.args[0].ends_with(".00");
    has_asked_cpu_time_ = has_asked_cpu_time_ || (request.name == "cputime" && !has_engine_moved);
    has_listed_stones_ = has_listed_stones_ || request.name == "list_stones";
    if (found.empty()) found = by_habit(request);
    return !found.empty() && std::exchange(name_, found) != found;
}

std::string_view ClientGuess::by_opening(const Request& request) const {
    const bool is_numbered = !request.id.empty();
    if (opening_ == "name version protocol_version ") return "sabaki";
    if (opening_ == "name protocol_version version ") return "gogui";
    if (opening_ == "protocol_version name version ") return "match";
    // The servers' bridges all ask this first.
    if (opening_ == "list_commands ") return "bot";
    if (opening_ == "list_commands boardsize komi time_settings clear_board ") return "cgos";
    if (opening_ == "list_commands version " && is_numbered) return "ogatak";
    // `kosumi match` opens as these two do, but it numbers nothing and writes komi 6.5, not 6.50.
    const std::string board = "protocol_version boardsize clear_board komi ";
    if (opening_ == board && is_numbered) return "q5go";
    if (has_long_komi_ &&
        (opening_ == board + "clear_board " || opening_ == board + "fixed_handicap clear_board ")) {
        return "qgo";
    }
    return {};
}

std::string_view ClientGuess::by_habit(const Request& request) const {
    const std::string& command = request.name;
    // gogui-twogtp and gogui-regress ask this before any move, whatever else they send first.
    if (has_asked_cpu_time_) return "match";
    if (name_ == "script" && (command == "name" || command == "list_commands")) return "gui";
    // Quarry opens as gogui-twogtp does, which abbreviates the colours.
    if (opening_.starts_with("protocol_version name version list_commands boardsize ") &&
        (command == "play" || command == "genmove") && spells_out_color(request)) {
        return "quarry";
    }
    if (name_ != "gui") return {};
    if (command == "kgs-rules" || command == "kgs-game_over") return "kgs";
    const bool is_like_kigo =
        command == "level" ||
        (command == "captures" && has_listed_stones_ && spells_out_color(request)) ||
        (command == "loadsgf" && request.args.size() == 2 && request.args[1] == "0");
    return opening_.starts_with("name version ") && is_like_kigo ? "kigo" : "";
}

} // namespace kosumi::gtp
