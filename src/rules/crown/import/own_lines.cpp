#include "rules/crown/import/own_lines.hpp"

#include "core/post/links.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "rules/crown/play/explain.hpp"
#include "rules/crown/record/report_log.hpp"
#include "rules/field_of_glory/orders/names.hpp"

namespace thorns::crown {
namespace {

std::string_view withoutStop(std::string_view text) {
    return trimmed(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
}

} // namespace

std::optional<std::string_view> following(std::string_view text, std::string_view opening) {
    const bool opens = folded(text.substr(0, opening.size())) == folded(opening);
    return opens ? std::optional(trimmed(text.substr(std::min(opening.size(), text.size()))))
                 : std::nullopt;
}

std::string takeDefender(const Board& board, std::string& line) {
    const std::size_t close = line.rfind(") with");
    for (const Faction faction : bothSides) {
        const std::string opening = " allies against " + board[faction].name;
        if (const std::size_t at = line.find(opening + " ("); at < close && close < line.size()) {
            const std::size_t open = at + opening.size();
            std::string name = line.substr(open + 2, close - open - 2);
            line.erase(open, close + 1 - open);
            return name;
        }
    }
    return {};
}

bool readLineUnder(LoggedBattle& battle, std::string_view line) {
    if (const auto days = following(line, logWords::dates)) {
        for (const std::string_view part : split(withoutStop(*days), ',')) {
            const auto [what, day] = firstWord(part);
            (what == "declared" ? battle.declared : battle.decided) = parseDateInWords(day);
        }
        return true;
    }
    if (const auto prize = following(line, std::string(logWords::keptPrize) + "stays at ")) {
        const std::optional<int> count = wholeNumber(firstWord(*prize).word);
        battle.keptPrize = count ? std::optional(Shields{*count}) : std::nullopt;
        return true;
    }
    const bool alliesStand = following(line, logWords::keptAllies).has_value();
    battle.alliesStand = battle.alliesStand || alliesStand;
    return alliesStand;
}

std::optional<Due> deadlineAtEndOf(std::string_view line) {
    const std::size_t colon =
        line.find(':', std::min(line.rfind("eadline"), line.rfind("EADLINE")));
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = line.substr(colon + 1);
    const std::string_view text = withoutStop(trimmed(rest.substr(0, rest.find(". "))));
    if (const std::vector<std::string_view> stamp = split(text, ':');
        stamp.size() > 2 && stamp[0] == "<t") {
        // In two halves, since it may not fit an int.
        constexpr int half = 100'000;
        const std::size_t cut = std::max<std::size_t>(stamp[1].size(), 5) - 5;
        const auto high = wholeNumber(stamp[1].substr(0, cut));
        const auto low = wholeNumber(stamp[1].substr(cut));
        return high && low && *high < 25 * half
                   ? std::optional(dueAt(std::chrono::sys_seconds(
                         std::chrono::seconds(*high) * half + std::chrono::seconds(*low))))
                   : std::nullopt;
    }
    if (const std::vector<std::string_view> parts = split(text, ','); parts.size() == 2) {
        const std::optional<Date> date = parseDateInWords(firstWord(parts[0]).rest);
        const std::optional<ClockTime> time = parseClockTime(parts[1]);
        return date && time ? std::optional(Due{*date, time}) : std::nullopt;
    }
    const std::optional<Date> date = parseDate(replaced(folded(text), " ", "-"));
    return date ? std::optional(Due{*date, std::nullopt}) : std::nullopt;
}

std::optional<PlayerRecord> earlierRecordIn(const Board& board, std::string_view line) {
    for (const Faction faction : bothSides) {
        const auto text =
            following(line, std::string(logWords::earlierRecord) + board[faction].name + ":");
        const std::size_t won = text ? text->rfind(" won ") : std::string_view::npos;
        if (won == std::string_view::npos) {
            continue;
        }
        std::vector<int> counts;
        for (const std::string_view part : split(withoutStop(text->substr(won)), ',')) {
            counts.push_back(wholeNumber(firstWord(part).rest).value_or(0));
        }
        if (counts.size() == 5) {
            return PlayerRecord{faction,   std::string(text->substr(0, won)),
                                counts[0], counts[1],
                                counts[2], counts[3],
                                counts[4]};
        }
    }
    return std::nullopt;
}

std::optional<StrongholdChange> strongholdChangeIn(const Board& board, std::string_view line) {
    const bool isName = following(line, "Name changed").has_value();
    if (!isName && !following(line, "Shields changed")) {
        return std::nullopt;
    }
    const std::string_view text = withoutStop(line.substr(line.find(':') + 1));
    const std::string_view middle = isName ? " is now " : " has ";
    const std::size_t cut = isName ? text.find(middle) : text.rfind(middle);
    const std::optional<StrongholdId> id = findStronghold(board, text.substr(0, cut));
    if (cut == std::string_view::npos || !id) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(cut + middle.size());
    if (isName) {
        return StrongholdChange{*id, std::string(rest)};
    }
    const std::optional<int> count = wholeNumber(firstWord(rest).word);
    return count ? std::optional(StrongholdChange{*id, Shields{*count}}) : std::nullopt;
}

Board withLaterNames(Board board, const std::vector<ThreadLine>& lines) {
    std::size_t added = 0;
    for (const ThreadLine& line : lines) {
        const std::optional<StrongholdChange> change = strongholdChangeIn(board, line.text);
        const auto* name = change ? std::get_if<std::string>(&change->to) : nullptr;
        if (name != nullptr && characterCount(*name) <= longestScenarioName &&
            isUsableName(*name) && !findStronghold(board, *name) && added++ < mostBoardChanges) {
            Scenario scenario = board.scenario();
            scenario.strongholds[indexOf(change->id)].alsoWritten.push_back(*name);
            board = Board(std::move(scenario));
        }
    }
    return board;
}

std::optional<StartOrder> startIn(const Board& board, const Tokens& line) {
    const int holds = line.find("holds");
    if (!following(line.typedText(0, 4), logWords::takenOver) || !line[5].side ||
        !line[holds - 1].side) {
        return std::nullopt;
    }
    StartOrder start{
        line[3].number, *line[holds - 1].side, {}, *line[5].side, line.find("failed") < holds};
    for (const StrongholdId id : readStrongholds(board, line, holds + 1)) {
        start.held.insert(id);
    }
    return start;
}

Wait waitNamedIn(std::string_view line) {
    for (const Wait wait : {Wait::Attack, Wait::Prize}) {
        if (line.find(deadlineLabel(wait) + ":") != std::string_view::npos) {
            return wait;
        }
    }
    return Wait::Result;
}

bool readLineOfDice(LoggedBattle* battle, std::string_view line) {
    const std::optional<std::string> address = webAddressOf(*following(line, logWords::dice));
    auto* dice =
        battle != nullptr && battle->field ? std::get_if<DiceOrder>(&*battle->field) : nullptr;
    if (address && dice != nullptr) {
        dice->address = *address;
    }
    return address || line.find("SHA-256") != std::string_view::npos;
}

bool isOption(const Tokens& line) {
    const int last = line.size() - 1;
    // The last two are the posts of format 2.
    return line[line.find("narrow") + 1].is("win") ||
           (line[0].is("won lost") && line[1].is("by") && line.find("shield shields") <= last) ||
           (line[1].is("from") && line[last - 2].is("shield shields") &&
            line[last - 1].is("against"));
}

} // namespace thorns::crown
