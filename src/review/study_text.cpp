#include "kosumi/review/study_text.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/records/strength.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/text.hpp"

#include <set>

namespace kosumi::review {
namespace {

struct WeaknessWords {
    std::string_view name;
    std::string_view advice;
};

constexpr std::array<WeaknessWords, all_weaknesses.size()> weakness_words{{
    {"Missed ataris and captures",
     "Before each move, count the liberties of the stones around the last two moves."},
    {"Ladders", "Read the ladder to its end before you run or chase."},
    {"Life and death",
     "When a group is shut in, ask where its two eyes are, and what happens if the other side "
     "plays there first."},
    {"Cuts and connections",
     "Look for the cutting points of both sides, and read what a cut would catch."},
    {"Adding to safe or dead groups",
     "Before you add a stone, ask what the opponent could do there if you did not, and whether it "
     "would save anything."},
    {"Small moves while a big one is open",
     "Look over the whole board, and compare two or three places before you choose."},
    {"Following the opponent around",
     "Ask what the last move threatens. If it is little, take the biggest point elsewhere."},
    {"Passing early", "Before you pass, walk along every border and check each weak point."},
}};

std::string fault_text(const Diagnosis& diagnosis, const Mistake& mistake) {
    const std::string stones =
        diagnosis.stones.empty() ? "" : explain::group_text(diagnosis.stones);
    const std::string_view enemy = color_name(opponent(mistake.played.color));
    switch (diagnosis.fault) {
    case Fault::left_in_atari: return fmt::format("You left your {} in atari.", stones);
    case Fault::self_atari: return fmt::format("You put your own {} in atari.", stones);
    case Fault::missed_capture: return fmt::format("You could have captured the {}.", stones);
    case Fault::ran_in_ladder:
        return fmt::format("You ran with your {} in a ladder that works for {}.", stones, enemy);
    case Fault::chased_in_vain:
        return fmt::format("You chased the {} in a ladder that does not work.", stones);
    case Fault::missed_ladder: return fmt::format("A ladder would have caught the {}.", stones);
    case Fault::allowed_ladder:
        return fmt::format("You let {} catch your {} in a ladder.", enemy, stones);
    case Fault::let_die:
        return fmt::format("By Kosumi's reckoning, your {} could have lived.", stones);
    case Fault::let_live:
        return fmt::format("By Kosumi's reckoning, you could have killed {}'s {}.", enemy, stones);
    case Fault::allowed_cut: return fmt::format("You let {} cut your stones apart.", enemy);
    case Fault::missed_cut: return fmt::format("You could have cut {}'s stones apart.", enemy);
    case Fault::added_to_safe: return fmt::format("Your {} looked safe already.", stones);
    case Fault::added_to_dead: return fmt::format("Your {} looked dead either way.", stones);
    case Fault::small_move: return "There was more at stake elsewhere.";
    case Fault::followed:
        return fmt::format("You answered {}'s last move when there was more at stake elsewhere.",
                           enemy);
    case Fault::passed: break;
    }
    return "The game was not over yet.";
}

std::string boards_and_days_text(std::span<const StudiedGame> games) {
    std::map<BoardSize, int> sizes;
    std::set<std::string> days;
    for (const StudiedGame& game : games) {
        ++sizes[game.subject.game.size()];
        if (!game.day.empty()) days.insert(game.day);
    }
    std::vector<std::string> boards;
    boards.reserve(sizes.size());
    for (const auto& [size, count] : sizes)
        boards.push_back(to_string(size) + (sizes.size() > 1 ? fmt::format(" ({})", count) : ""));
    std::string text = "Played on " + explain::list_text(boards);
    if (days.size() == 1) text += ", on " + *days.begin();
    if (days.size() > 1) text += fmt::format(", from {} to {}", *days.begin(), *days.rbegin());
    return text + '.';
}

std::string left_out_text(const Selection& selection) {
    std::vector<std::string> parts;
    if (selection.copies > 0) parts.push_back(count_of(selection.copies, "repeated game"));
    if (selection.without_player > 0)
        parts.push_back(count_of(selection.without_player, "game") + " without this player");
    if (selection.other_color > 0)
        parts.push_back(count_of(selection.other_color, "game") + " with the other colour");
    if (selection.too_short > 0) {
        parts.push_back(fmt::format("{} of under {} moves", count_of(selection.too_short, "game"),
                                    fewest_moves_to_learn_from));
    }
    return parts.empty() ? "" : fmt::format("Left out: {}.", explain::list_text(parts));
}

} // namespace

std::string study_title(const Study& study) {
    const Selection& selection = study.selection;
    return fmt::format("{}: {}",
                       selection.player.empty()
                           ? std::string{color_name(selection.games.front().color)}
                           : printable(selection.player),
                       count_of(std::ssize(selection.games), "game"));
}

std::vector<std::string> study_facts(const Study& study) {
    std::vector<std::string> facts{
        boards_and_days_text(study.selection.games), left_out_text(study.selection),
        study.rank ? fmt::format("The moves suggest {}.", records::describe(*study.rank))
                   : "The moves are too few to tell a rank."};
    std::erase(facts, "");
    return facts;
}

std::vector<StudySection> study_sections(const Study& study) {
    StudySection weaknesses{"Weaknesses",
                            "These cost you clearly more than they cost people of your rank."};
    StudySection common{"Recurring mistakes", ""};
    for (const Finding& finding : study.findings) {
        if (finding.standing == Standing::weakness) weaknesses.findings.push_back(finding);
        if (finding.standing == Standing::common) common.findings.push_back(finding);
    }
    if (weaknesses.findings.empty()) {
        weaknesses.heading = "No weakness stands out";
        weaknesses.remark = study.rank && !common.findings.empty()
                                ? "In these games, nothing costs you clearly more than it costs "
                                  "people of your rank."
                                : "More games may show one.";
    }
    if (study.rank) {
        common.heading = "Also worth working on";
        common.remark = "These recur too, but not clearly more than is usual at your rank.";
    }
    if (common.findings.empty()) return {weaknesses};
    return {weaknesses, common};
}

std::string_view weakness_name(Weakness kind) {
    return weakness_words.at(static_cast<std::size_t>(kind)).name;
}

std::string_view advice_on(Weakness kind) {
    return weakness_words.at(static_cast<std::size_t>(kind)).advice;
}

std::string finding_text(const Study& study, const Finding& finding) {
    std::string text = fmt::format("{:.1f} points a game, seen in {} of {} games.",
                                   finding.cost.mean, finding.games, study.selection.games.size());
    if (finding.peers && study.rank) {
        text += fmt::format(" People of {} lose about {:.1f}.",
                            play::nearest_rank_name(study.rank->middle), finding.peers->mean);
    }
    return text;
}

std::string example_origin(const Study& study, const Example& example, std::string_view file) {
    const StudiedGame& game = study.selection.games.at(example.game);
    const std::string other = player_text(game.subject, opponent(game.color));
    return fmt::format("Move {} of {}{}{}", game.subject.number_of(example.lesson.mistake), file,
                       other.empty() ? "" : ", against " + other,
                       game.day.empty() ? "" : ", " + game.day);
}

std::string example_text(const Example& example) {
    const auto& [diagnosis, mistake] = example.lesson;
    return fmt::format("{} {}", loss_text(mistake), fault_text(diagnosis, mistake));
}

} // namespace kosumi::review
