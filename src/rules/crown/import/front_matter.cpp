#include "rules/crown/import/front_matter.hpp"

#include "core/campaign/order_text.hpp"
#include "core/post/links.hpp"
#include "core/text/name_list.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/record/report_arrangements.hpp"

#include <algorithm>
#include <span>

namespace thorns::crown {
namespace {

using Lines = std::span<ThreadLine>;

/// A later part of a long post repeats its heading, and that counts too.
bool isHeading(const ThreadLine& line, std::string_view heading) {
    return !line.listed && line.text.starts_with(heading) &&
           (line.text.size() == heading.size() ||
            line.text.substr(heading.size()) == ", continued");
}

std::optional<std::string> textAfter(const std::string& text, const std::string& opening) {
    return text.starts_with(opening) ? std::optional(text.substr(opening.size())) : std::nullopt;
}

/// `lines` end before the heading that follows the organiser's words.
void takeWords(Lines lines, std::vector<FrontMatter::Item>& items) {
    std::optional<Setting> section;
    for (ThreadLine& line : lines) {
        if (isHeading(line, arrangementWords::introduction) ||
            isHeading(line, arrangementWords::houseRules)) {
            const Setting next = isHeading(line, arrangementWords::houseRules)
                                     ? Setting::HouseRules
                                     : Setting::Introduction;
            if (std::exchange(section, next) != next) {
                items.push_back({line.line, SetOrder{next, {}}});
            }
        } else if (section && !line.text.empty()) {
            std::string& text = std::get<SetOrder>(items.back().order).text;
            text += text.empty() ? "" : paragraphBreak;
            if (section == Setting::Introduction && line.listed) {
                text += line.number ? std::to_string(*line.number) + ". " : "- ";
            }
            text += line.text;
        }
        line.text = section ? "" : line.text;
    }
}

/// Returns whether the line is one of the list of arrangements.
bool takeArrangement(const Board& board, const ThreadLine& line, FrontMatter& matter,
                     ProgramOrder& solo) {
    const std::size_t before = matter.items.size();
    const auto add = [&](Order order) { matter.items.push_back({line.line, std::move(order)}); };
    for (const Faction faction : bothSides) {
        const std::string& name = board[faction].name;
        if (const auto names =
                textAfter(line.text, std::string(arrangementWords::team) + name + ": ")) {
            add(TeamOrder{faction, namesIn(*names)});
            matter.hasTeam[faction] = true;
        } else if (const auto member =
                       textAfter(line.text, std::string(arrangementWords::next) + name + ": ")) {
            matter.next[faction] = *member;
            return true;
        } else if (line.text == std::string(arrangementWords::program) + name) {
            solo.plays[faction] = true;
            return true;
        }
    }
    if (const auto length = textAfter(line.text, std::string(arrangementWords::usualLength))) {
        const std::optional<Halves> until = cutAt(*length, "until");
        const std::optional<TimeOfDay> time = until ? parseTimeOfDay(until->after) : std::nullopt;
        if (until && !time) {
            return false;
        }
        add(UsualLengthOrder{UsualLength{wholeNumber(firstWord(*length).word).value_or(0), time}});
    }
    for (const Setting setting : lobbySettings) {
        if (const auto text = textAfter(line.text, capitalised(settingWord(setting)) + ": ")) {
            add(SetOrder{setting, *text});
        }
    }
    return matter.items.size() > before;
}

/// A row ends in six counts. Its name could be read as any line of the log.
bool isRecordRow(std::string_view row) {
    const std::string counts(row.substr(row.find_last_not_of("0123456789 |") + 1));
    const std::string spaced = replaced(counts, "|", " ");
    return std::ranges::count_if(split(spaced, ' '), [](auto it) { return !it.empty(); }) >= 6;
}

/// Returns whether there is a table of records, which only a campaign with teams has.
bool takeRecords(Lines lines) {
    bool underHeading = false;
    bool found = false;
    for (ThreadLine& line : lines) {
        underHeading = underHeading || isHeading(line, arrangementWords::records);
        if (underHeading && isRecordRow(line.text)) {
            line.text.clear();
            found = true;
        }
    }
    return found;
}

} // namespace

FrontMatter takeFrontMatter(const Board& board, std::vector<ThreadLine>& lines) {
    std::vector<FrontMatter::Item> words;
    std::optional<FrontMatter::Item> address;
    FrontMatter matter;
    FrontMatter::Item solo{0, ProgramOrder{}};
    auto start = lines.begin();
    bool inList = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const std::optional<std::string> shown =
            textAfter(line->text, std::string(arrangementWords::picture));
        if (shown && isWebAddress(*shown)) {
            address = {line->line, SetOrder{Setting::Picture, *shown}};
        } else if (isHeading(*line, arrangementWords::afterThem)) {
            words.clear();
            takeWords({start, line}, words);
        } else if (isHeading(*line, arrangementWords::arrangements)) {
            if (line->text == arrangementWords::arrangements) {
                matter = {.line = line->line};
                solo = {line->line, ProgramOrder{}};
            }
            inList = true;
        } else if (!inList ||
                   !takeArrangement(board, *line, matter, std::get<ProgramOrder>(solo.order))) {
            inList = inList && line->text.empty();
            // The words begin at their own first heading, and not at one in an earlier post.
            if (line->text == arrangementWords::introduction ||
                (line->text == arrangementWords::houseRules &&
                 start->text != arrangementWords::introduction)) {
                start = line;
            }
            continue;
        }
        line->text.clear();
    }
    matter.hasHadTeams = takeRecords(lines) || matter.hasTeam != PerSide<bool>{};
    if (address) {
        words.push_back(*address);
    }
    matter.items.insert(matter.items.begin(), words.begin(), words.end());
    // Last, since the program would answer any order after it.
    if (std::get<ProgramOrder>(solo.order) != ProgramOrder{}) {
        matter.items.push_back(solo);
    }
    return matter;
}

} // namespace thorns::crown
