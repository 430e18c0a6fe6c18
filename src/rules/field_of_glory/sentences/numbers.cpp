#include "rules/field_of_glory/sentences/numbers.hpp"

#include <algorithm>

namespace thorns::field_of_glory {
namespace {

constexpr std::string_view countedBefore =
    "turn turns round rd game battle match year week season division div table map # no number "
    "version v page";
constexpr std::string_view countedAfter =
    "turn turns shield shields point points pts fp st nd rd th unit units day days week weeks "
    "hour hours minutes generals";
constexpr std::string_view erasAndZones = "ad bc ce bce am pm utc gmt cet";
constexpr std::string_view monthNames =
    "january february march april may june july august september october november december jan "
    "feb mar apr jun jul aug sep sept oct nov dec";

int afterPercent(const Tokens& tokens, int number) {
    return number + (tokens[number + 1].is("% percent pct pc") ? 2 : 1);
}

/// The number that a dash or the like joins to this one, if any.
std::optional<int> joinedTo(const Tokens& tokens, int number) {
    int at = afterPercent(tokens, number);
    const bool fraction =
        tokens[at].is(". ,") && tokens.touchesNext(at - 1) && tokens.touchesNext(at);
    if (!fraction && !tokens[at].is("- to : / v vs versus x × against")) {
        return std::nullopt;
    }
    at += !fraction && tokens[at + 1].is("- .") ? 2 : 1;
    return tokens.has(at, Token::Kind::Number) ? std::optional(at) : std::nullopt;
}

std::vector<int> joinedNumbers(const Tokens& tokens, int first) {
    std::vector<int> places{first};
    while (const std::optional<int> next = joinedTo(tokens, places.back())) {
        // "62-47 - 25 turns" is a score and a remark, where "2026-12-25" is one date.
        if (places.size() == 2 && tokens[*next - 1].is("- to : /") &&
            tokens.touchesNext(places.back() - 1) && !tokens.touchesNext(*next - 1)) {
            break;
        }
        places.push_back(*next);
    }
    // "Game 3: 62-47" and "turn 24 - 62-47" count something, and then give the score.
    if (places.size() == 3 && !tokens.touchesNext(places[1] - 1) &&
        tokens.touchesNext(places[2] - 1)) {
        places.resize(1);
    }
    return places;
}

NumberRun runAt(const Tokens& tokens, int first) {
    using Kind = NumberRun::Kind;
    const std::vector<int> places = joinedNumbers(tokens, first);
    const int last = places.back();
    NumberRun run{Kind::Other, first, afterPercent(tokens, last), tokens[first].number,
                  tokens[last].number};
    run.percent = run.end > last + 1 || afterPercent(tokens, first) > first + 1;
    run.loose = last > first && tokens[last - 1].is(": / x ×") && !run.percent;
    const Token& before = tokens[first - 1];
    const Token& after = tokens[run.end];
    const bool counts = last == first && !run.percent;
    const bool namedBefore = (counts && (before.is(countedBefore) || before.is(monthNames))) ||
                             (before.is("turn turns map version page") && !run.percent) ||
                             before.is("record series standings");
    // "5b:" numbers a game.
    const bool isLabel = counts && after.kind == Token::Kind::Word && after.text.size() == 1 &&
                         tokens.touchesNext(last) && tokens[run.end + 1].is(": . ) -");
    const bool namedAfter = isLabel || after.is(erasAndZones) ||
                            (counts && (after.is(countedAfter) || after.is(monthNames)));
    if (namedBefore || namedAfter) {
        run.first -= namedBefore ? 1 : 0;
        run.end += namedBefore ? 0 : 1;
        return run;
    }
    const bool impossible = std::ranges::any_of(places, [&](int at) {
        return tokens[at].number > Score::most || (at != first && tokens[at - 1].is(". ,"));
    });
    if (impossible) {
        run.kind = counts ? Kind::Other : Kind::Impossible;
    } else if (places.size() == 2) {
        const bool record = before.is(":") && tokens[first - 2].is("record series standings");
        run.kind = record || (run.loose && before.is("at on")) ? Kind::Other : Kind::Pair;
    } else if (places.size() == 1 && before.is("+")) {
        run.kind = Kind::Margin;
        --run.first;
    } else if (places.size() == 1 && !before.is("by") && !(first == 0 && after.is(". )"))) {
        run.kind = Kind::Single;
    }
    return run;
}

} // namespace

bool isSpanOfYears(const Tokens& tokens, int place) {
    const auto isYear = [&](int at) {
        return tokens.has(at, Token::Kind::Number) && tokens[at].number > Score::most;
    };
    return isYear(place) && tokens[place + 1].is("-") && isYear(place + 2);
}

std::vector<NumberRun> numbersIn(const Tokens& tokens) {
    std::vector<NumberRun> runs;
    for (int at = 0; at < tokens.size(); ++at) {
        if (tokens.has(at, Token::Kind::Number)) {
            NumberRun run = runAt(tokens, at);
            // Two runs may claim the word between them.
            run.first = std::max(run.first, runs.empty() ? 0 : runs.back().end);
            runs.push_back(run);
            at = run.end - 1;
        }
    }
    // Beside a score with a dash, "18:45" is a time.
    const auto isPair = [](const NumberRun& run) { return run.kind == NumberRun::Kind::Pair; };
    if (std::ranges::any_of(runs,
                            [&](const NumberRun& run) { return isPair(run) && !run.loose; })) {
        for (NumberRun& run : runs) {
            run.kind = isPair(run) && run.loose ? NumberRun::Kind::Other : run.kind;
        }
    }
    return runs;
}

} // namespace thorns::field_of_glory
