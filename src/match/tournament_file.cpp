#include "tournament_file.hpp"

#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/text.hpp"
#include "result_file.hpp"

#include <algorithm>

namespace kosumi::match {
namespace {

std::string program_key(std::size_t program) {
    return "Program " + label(program);
}

/// Empty unless this is the list of a tournament.
std::vector<std::string> listed_programs(const Results& results) {
    std::vector<std::string> programs;
    if (!results.games.empty() || results.headers.contains(Results::program_keys[0])) return {};
    while (programs.size() < most_programs &&
           results.headers.contains(program_key(programs.size())))
        programs.push_back(results.headers.at(program_key(programs.size())));
    return programs;
}

struct NamedResults {
    std::string file;
    Results results;
};

/// None if one of the match's two programs is not among `programs`.
std::optional<Pairing> places_among(const std::vector<std::string>& programs,
                                    const Results& match) {
    const auto [first, second] = match.programs();
    for (const auto& [one, other] : all_pairings(programs.size())) {
        if (programs[one] == first && programs[other] == second) return Pairing{one, other};
        if (programs[one] == second && programs[other] == first) return Pairing{other, one};
    }
    return std::nullopt;
}

} // namespace

std::filesystem::path pairing_path(const std::filesystem::path& tournament,
                                   const Pairing& pairing) {
    return beside(tournament, label(pairing) + ".dat");
}

TournamentFile::TournamentFile(std::filesystem::path path, const std::vector<std::string>& programs,
                               const Results& terms)
    : path_{std::move(path)} {
    if (std::filesystem::exists(path_)) text_ = trim(read_text_file(path_));
    std::size_t listed = 0;
    if (text_.empty()) {
        text_ = fmt::format("# The games of this tournament are in {} and its like.",
                            printable(pairing_path(path_.filename(), {0, 1}).string()));
        for (const auto& [key, value] : terms.headers)
            text_ += fmt::format("\n# {}: {}", key, value);
    } else {
        const Results earlier = parse_results(text_, path_.string());
        const std::vector<std::string> earlier_programs = listed_programs(earlier);
        listed = earlier_programs.size();
        if (listed == 0)
            throw InputError{"{} holds no tournament; give -o another name", path_.string()};
        for (std::size_t i = 0; i < listed; ++i) {
            if (i >= programs.size() || programs[i] != earlier_programs[i])
                throw InputError{"{} holds another tournament: its {} is {}", path_.string(),
                                 label(i), excerpt(earlier_programs[i])};
        }
        require_same_terms(path_, earlier, terms);
    }
    for (std::size_t i = listed; i < programs.size(); ++i)
        text_ += fmt::format("\n# {}: {}", program_key(i), programs[i]);
    text_ += '\n';
}

void TournamentFile::save() const {
    remove_abandoned_drafts_of(path_);
    write_file_atomically(path_, text_);
}

Tournament read_tournament(const std::vector<std::filesystem::path>& files) {
    Tournament tournament;
    std::vector<NamedResults> matches;
    for (const std::filesystem::path& file : files) {
        Results results = read_results(file);
        std::vector<std::string> programs = listed_programs(results);
        if (programs.size() > 2) {
            for (const Pairing& pairing : all_pairings(programs.size())) {
                const std::filesystem::path part = pairing_path(file, pairing);
                matches.push_back({part.string(), read_results(part)});
            }
        } else {
            programs = {results.programs()[0], results.programs()[1]};
            matches.push_back({file.string(), std::move(results)});
        }
        if (programs.size() > tournament.programs.size()) tournament.programs = programs;
    }
    std::map<std::string, std::set<std::string>> counted;
    const NamedResults& first = matches.at(0);
    for (NamedResults& match : matches) {
        Results& results = match.results;
        // A file may be named twice, or have a copy from before the match was extended.
        std::set<std::string>& rows = counted[format_headers(results)];
        std::erase_if(results.games, [&](const auto& game) {
            return !rows.insert(format_row(game.second)).second;
        });
        std::optional<Pairing> places = places_among(tournament.programs, results);
        if (!places)
            throw InputError{"{} is a match between other programs than {}", match.file,
                             first.file};
        if (const auto difference = results.difference_from(first.results, Results::term_keys))
            throw InputError{"{} has other terms than {}: {}", match.file, first.file, *difference};
        if (places->front() > places->back()) {
            results.swap_programs();
            std::swap(places->front(), places->back());
        }
        tournament.standings[*places].add(results);
    }
    return tournament;
}

} // namespace kosumi::match
