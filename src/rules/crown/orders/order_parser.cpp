#include "core/campaign/order_text.hpp"
#include "core/overloaded.hpp"
#include "core/post/links.hpp"
#include "core/text/matching.hpp"
#include "core/text/name_list.hpp"
#include "core/text/strings.hpp"
#include "core/text/unicode.hpp"
#include "core/text/wording.hpp"
#include "rules/crown/orders/names.hpp"
#include "rules/crown/orders/orders.hpp"

namespace thorns::crown {
namespace {

/// Takes some last words off, if they are there.
bool dropEnding(std::string& words, std::string_view ending) {
    const bool there = words.ends_with(ending);
    words = trimmed(std::string_view(words).substr(0, words.size() - (there ? ending.size() : 0)));
    return there;
}

/// Cuts the first clause off a correction. A reason runs to the end of the line, and a name to the
/// next clause.
std::string_view firstClause(const std::string& verb, std::string_view clauses) {
    if (const std::size_t address = clauses.find("://");
        verb == "dice" && address < clauses.find(';')) {
        const std::string_view clause = clauses.substr(0, clauses.find(' ', address));
        return clause.substr(0, clause.size() - (clause.ends_with(';') ? 1 : 0));
    }
    if (verb != "field" && verb != "player") {
        return verb == "rule" ? clauses : clauses.substr(0, clauses.find_first_of(";#"));
    }
    constexpr std::array<std::string_view, 11> verbs{
        "", "field", "player", "dice", "terrain", "result", "rule", "take", "done", "drop", "keep"};
    const auto endsClause = [&](std::string_view rest) {
        return std::ranges::count(verbs, folded(firstWord(rest.substr(0, rest.find(';'))).word)) >
               0;
    };
    std::size_t end = clauses.find(';');
    while (end != std::string_view::npos && !endsClause(clauses.substr(end + 1))) {
        end = clauses.find(';', end + 1);
    }
    return clauses.substr(0, end);
}

/// Reads what follows one verb.
class Reader : OrderReader {
public:
    Reader(const Board& board, std::string_view text, std::string_view example)
        : OrderReader(example), board_(board), text_(text) {}

    template <class Bare>
    [[nodiscard]] Order bare() const {
        expect(text_.empty());
        return Bare{};
    }
    [[nodiscard]] Order player() const {
        const auto [faction, name] = leadingFaction(text_);
        return PlayerOrder{faction, checkedLine(name, "A player's name", PlayerOrder::longestName)};
    }
    [[nodiscard]] Order first() const {
        std::string name = foldedLatin(given(text_));
        if (!dropEnding(name, "by lot")) {
            return FirstOrder{factionNamed(board_, text_)};
        }
        return name.empty() ? FirstOrder{} : FirstOrder{factionNamed(board_, name), true};
    }
    [[nodiscard]] Order attack() const {
        // The target has at least one word, which may itself be "from".
        const std::string_view source = given(halves(firstWord(text_).rest, "from").after);
        const std::string_view target = cutLastWord(trimmed({text_.data(), source.data()})).before;
        return AttackOrder{
            {strongholdNamed(board_, trimmed(target)), strongholdNamed(board_, source)}};
    }
    [[nodiscard]] Order dice() const {
        // An address may have a #, which otherwise begins a comment.
        const std::size_t cut = std::min(text_.find_first_not_of("0123456789, \t"), text_.size());
        const std::string spaced = replaced(std::string(text_.substr(0, cut)), ",", " ");
        const auto [one, other] = firstWord(trimmed(spaced));
        expect(other.empty() || wholeNumber(other));
        DiceOrder order{{number(one), wholeNumber(other)}};
        if (const auto [word, rest] = firstWord(text_.substr(cut));
            !word.empty() && !word.starts_with('#')) {
            const std::optional<std::string> address = webAddressOf(word);
            expect(address && (rest.empty() || rest.starts_with('#')));
            order.address = checkedLine(*address, "An address", longestRemark);
        }
        return order;
    }
    [[nodiscard]] Order terrain() const {
        std::string name = foldedLatin(given(text_));
        if (name == "unrecorded") {
            return TerrainOrder{};
        }
        const bool asLogged = dropEnding(name, "as logged");
        return TerrainOrder{mapTypeNamed(board_, asLogged ? name : text_), asLogged};
    }
    [[nodiscard]] Order result() const {
        auto [faction, numbers] = leadingFaction(text_);
        const std::optional<Shields> kept = takeKeptPrize(numbers);
        const auto [inflicted, suffered] = twoNumbers(numbers);
        return ResultOrder{Score::of(faction, inflicted, suffered), kept};
    }
    [[nodiscard]] Order report() const { return ReportOrder{std::string(given(text_))}; }
    [[nodiscard]] Order rule() const {
        const auto [decision, reason] = halves(text_, "because");
        RuleOrder order{std::nullopt, std::nullopt,
                        checkedLine(reason, "The reason for a ruling", longestRemark)};
        FirstWord verdict = firstWord(decision);
        if (folded(verdict.word) != "draw") {
            const auto [victor, rest] = leadingFaction(decision);
            order.victor = victor;
            verdict = firstWord(rest);
            expect(folded(verdict.word) == "wins");
        }
        order.keptPrize = takeKeptPrize(verdict.rest);
        if (!verdict.rest.empty()) {
            order.numbers = twoNumbers(verdict.rest);
        }
        return order;
    }
    [[nodiscard]] Order take() const {
        TakeOrder order;
        if (folded(text_) != "nothing more") {
            for (const std::string_view name : split(text_, ',')) {
                order.strongholds.push_back(strongholdNamed(board_, given(name)));
            }
        }
        return order;
    }
    [[nodiscard]] Order note() const {
        return NoteOrder{checkedLine(text_, "A note", longestRemark)};
    }
    [[nodiscard]] Order annotate() const {
        const auto [battle, words] = leadingBattle();
        return NoteOrder{checkedLine(words, "A note", longestRemark), battle};
    }
    [[nodiscard]] Order link() const {
        LinkOrder order{std::string(given(text_))};
        if (wholeNumber(firstWord(text_).word)) {
            const auto [battle, address] = leadingBattle();
            order = {std::string(address), battle};
        }
        const std::optional<std::string> address = webAddressOf(order.address);
        expect(address.has_value());
        order.address = checkedLine(*address, "An address", longestRemark);
        return order;
    }
    [[nodiscard]] Order deadline() const {
        std::string plain = replaced(replaced(std::string(text_), "–", "-"), "−", "-");
        const auto [when, what] = cutAt(plain, "for").value_or(Halves{plain, "result"});
        const auto wait = std::ranges::find(waitWords, folded(withoutFirstWord("the", what)));
        expect(wait != waitWords.end());
        plain = std::string(trimmed(when));
        constexpr std::size_t dateLength = 10;
        if (plain.size() > dateLength && plain[dateLength] == 'T') {
            plain[dateLength] = ' ';
        }
        const auto [first, rest] = firstWord(plain);
        if (folded(first) == "usually") {
            expect(wait == waitWords.begin());
            return usualLength(rest);
        }
        const std::optional<Date> date = parseDate(first);
        expect(date || folded(text_) == "none");
        const std::optional<ClockTime> time = parseClockTime(withoutFirstWord("at", rest));
        expectTime(time.has_value(), rest);
        return DeadlineOrder{date, time, static_cast<Wait>(wait - waitWords.begin())};
    }
    [[nodiscard]] Order set() const {
        for (std::size_t index = 0; index < settingWords.size(); ++index) {
            const std::string_view words = settingWords[index];
            const std::string_view rest = text_.substr(std::min(words.size(), text_.size()));
            if (folded(text_.substr(0, words.size())) == words && rest != trimmed(rest)) {
                const auto setting = static_cast<Setting>(index);
                return SetOrder{setting,
                                trimmed(rest) == "none" ? "" : checkedSetting(setting, rest)};
            }
        }
        throw Refusal("Write it as: set WHAT TEXT, or: set WHAT none. WHAT can be " +
                      inWords({settingWords.begin(), settingWords.end()}, "or") + ".");
    }
    [[nodiscard]] Order team() const {
        const auto [faction, names] = leadingFaction(text_);
        return TeamOrder{faction, checkedTeam(namesIn(names))};
    }
    [[nodiscard]] Order field() const {
        const auto [faction, name] = leadingFaction(text_);
        return FieldOrder{faction, checkedLine(name, "A player's name", PlayerOrder::longestName)};
    }
    [[nodiscard]] Order program() const {
        const std::string_view sides = given(withoutFirstWord("plays", text_));
        ProgramOrder order{};
        if (const std::optional<Faction> faction = findFaction(board_, sides)) {
            order.plays[*faction] = true;
        } else {
            expect(folded(sides) == "both" || folded(sides) == "none");
            order.plays.values.fill(folded(sides) == "both");
        }
        return order;
    }
    [[nodiscard]] Order give() const {
        const auto [gift, reason] = halves(text_, "because");
        // The Stronghold has at least one word, which may itself be "to".
        const std::string_view to = given(halves(firstWord(gift).rest, "to").after);
        const std::string_view what = cutLastWord(trimmed({gift.data(), to.data()})).before;
        return GiveOrder{strongholdNamed(board_, trimmed(what)), factionNamed(board_, to),
                         checkedLine(reason, "The reason for a gift", longestRemark)};
    }
    [[nodiscard]] Order allies() const {
        const auto [faction, name] = leadingFaction(text_);
        const std::optional<AllyId> ally = findAlly(board_, name);
        expect(ally || folded(name) == "none");
        return AlliesOrder{faction, ally};
    }
    [[nodiscard]] Order road() const {
        const auto [verb, ends] = firstWord(text_);
        expect(folded(verb) == "add" || folded(verb) == "remove");
        const auto [from, to] = twoStrongholdsNamed(board_, given(ends));
        return RoadOrder{{folded(verb) == "add", from, to}};
    }
    [[nodiscard]] Order correct() const {
        CorrectOrder order;
        std::string_view rest;
        std::tie(order.battle, rest) = leadingBattle();
        // It may also follow a ruling, whose reason would otherwise swallow it.
        if (const std::size_t last = rest.rfind(';');
            last != std::string_view::npos && folded(rest.substr(last + 1)) == "keep the map") {
            order.keepsMap = true;
            rest = rest.substr(0, last);
        }
        while (!rest.empty() && !rest.starts_with('#')) {
            const std::string verb = folded(firstWord(rest).word);
            const std::string_view clause = firstClause(verb, rest);
            expect(verb != "correct");
            if (folded(clause) == "drop later steps") {
                order.dropsLaterSteps = true;
            } else if (folded(clause) == "keep the map") {
                order.keepsMap = true;
            } else {
                addClause(order, parseOrder(board_, given(trimmed(clause))));
            }
            rest = trimmed(rest.substr(clause.size()));
            rest = trimmed(rest.substr(rest.starts_with(';') ? 1 : 0));
        }
        if (order.done && !order.take) {
            order.take.emplace();
        }
        return order;
    }

private:
    [[nodiscard]] int number(std::string_view text) const {
        const std::optional<int> read = wholeNumber(text);
        expect(read.has_value());
        return *read;
    }
    [[nodiscard]] std::pair<BattleKey, std::string_view> leadingBattle() const {
        const FirstWord year = firstWord(text_);
        const FirstWord battle = firstWord(year.rest);
        return {{number(year.word), number(battle.word)}, given(battle.rest)};
    }
    /// Takes "keeping 4 Shields" off the end.
    [[nodiscard]] std::optional<Shields> takeKeptPrize(std::string_view& text) const {
        const std::optional<Halves> cut = cutAt(text, "keeping");
        if (!cut) {
            return std::nullopt;
        }
        text = trimmed(cut->before);
        const auto [count, unit] = firstWord(cut->after);
        expect(folded(unit) == "shields" || folded(unit) == "shield");
        return Shields{number(count)};
    }
    void expectTime(bool wasRead, std::string_view text) const {
        if (!wasRead && parseClockTime(std::string(withoutFirstWord("at", text)) + "Z")) {
            throw Refusal("A time needs its zone, as in 20:00 Europe/London or 19:00 UTC.");
        }
        expect(wasRead || text.empty());
    }
    [[nodiscard]] Order usualLength(std::string_view text) const {
        if (folded(text) == "none") {
            return UsualLengthOrder{};
        }
        const FirstWord days = firstWord(text);
        const FirstWord unit = firstWord(days.rest);
        expect(folded(unit.word) == "days" || folded(unit.word) == "day");
        if (number(days.word) < 1 || number(days.word) > UsualLength::mostDays) {
            throw Refusal("A battle can have from 1 to " + counted(UsualLength::mostDays, "day") +
                          ".");
        }
        const std::optional<TimeOfDay> time = parseTimeOfDay(withoutFirstWord("at", unit.rest));
        expectTime(time.has_value(), unit.rest);
        return UsualLengthOrder{UsualLength{number(days.word), time}};
    }
    [[nodiscard]] std::array<int, 2> twoNumbers(std::string_view numbers) const {
        // Word and phones turn a typed hyphen into a dash.
        const std::string plain =
            replaced(replaced(replaced(std::string(numbers), "–", "-"), "—", "-"), "%", "");
        const std::vector<std::string_view> parts = split(plain, '-');
        expect(parts.size() == 2);
        return {number(parts[0]), number(parts[1])};
    }

    /// A faction's name may have several words.
    [[nodiscard]] std::pair<Faction, std::string_view>
    leadingFaction(std::string_view words) const {
        constexpr std::ptrdiff_t longestFactionName = 240;
        for (FirstWord cut = firstWord(given(words));
             !cut.rest.empty() && cut.word.data() - words.data() <= longestFactionName;
             cut = firstWord(cut.rest)) {
            if (const auto faction = findFaction(board_, {words.data(), cut.rest.data()})) {
                return {*faction, cut.rest};
            }
        }
        const FirstWord cut = firstWord(words);
        expect(!cut.rest.empty() && !findFaction(board_, words));
        return {factionNamed(board_, cut.word), cut.rest};
    }

    void addClause(CorrectOrder& order, const Order& clause) const {
        const auto once = [](auto& slot, const auto& value) {
            if (slot) {
                throw Refusal(
                    "A correction takes one map type, one result and one list of Strongholds.");
            }
            slot = value;
        };
        std::visit(Overloaded{[&](const DiceOrder& it) { once(order.field, it); },
                              [&](const TerrainOrder& it) { once(order.field, it); },
                              [&](const ResultOrder& it) { once(order.result, it); },
                              [&](const RuleOrder& it) { once(order.result, it); },
                              [&](const TakeOrder& it) { once(order.take, it); },
                              [&](const DoneOrder& /*it*/) { order.done = true; },
                              [&](const FieldOrder& it) { order.fought[it.faction] = it.name; },
                              [&](const PlayerOrder& it) { order.fought[it.faction] = it.name; },
                              [this](const auto& /*other*/) { this->expect(false); }},
                   clause);
    }

    const Board& board_;
    std::string_view text_;
};

using Grammar = OrderGrammar<Reader, Order>;

constexpr std::array grammars{
    Grammar{"player", &Reader::player, "player FACTION NAME", true},
    Grammar{"first", &Reader::first, "first FACTION, or: first by lot"},
    Grammar{"attack", &Reader::attack, "attack TARGET from SOURCE"},
    Grammar{"dice", &Reader::dice,
            "dice 2 7, or with one die: dice 9. The address of the roll may follow", true},
    Grammar{"terrain", &Reader::terrain, "terrain MAP TYPE"},
    Grammar{"result", &Reader::result, "result FACTION 61-53, in whole numbers from 0 to 100"},
    Grammar{"take", &Reader::take, "take STRONGHOLD, STRONGHOLD"},
    Grammar{"done", &Reader::bare<DoneOrder>, "done"},
    Grammar{"pass", &Reader::bare<PassOrder>, "pass"},
    Grammar{"report", &Reader::report, "report TEXT, as in: report Amalric wins 62-47", true},
    Grammar{"rule", &Reader::rule,
            "rule FACTION wins 40-15 because REASON, or: rule draw because REASON", true},
    Grammar{"note", &Reader::note, "note TEXT", true},
    Grammar{"deadline", &Reader::deadline,
            "deadline 2027-01-31, with a real year, month and day, and perhaps a time such as "
            "20:00 Europe/London, and: for the attack, or: for the prize. Or: deadline usually 14 "
            "days, or: deadline none"},
    Grammar{"annotate", &Reader::annotate, "annotate YEAR BATTLE TEXT", true},
    Grammar{"link", &Reader::link,
            "link https://ADDRESS, or for an earlier battle: link YEAR BATTLE https://ADDRESS",
            true},
    Grammar{"set", &Reader::set, "set WHAT TEXT", true},
    Grammar{"team", &Reader::team, "team FACTION NAME, NAME, NAME", true},
    Grammar{"field", &Reader::field, "field FACTION NAME", true},
    Grammar{"program", &Reader::program, "program plays FACTION, or both, or none"},
    Grammar{"give", &Reader::give, "give STRONGHOLD to FACTION because REASON", true},
    Grammar{"allies", &Reader::allies, "allies FACTION ALLY, or: allies FACTION none"},
    Grammar{"road", &Reader::road,
            "road add STRONGHOLD STRONGHOLD, or: road remove STRONGHOLD STRONGHOLD"},
    Grammar{"correct", &Reader::correct,
            "correct YEAR BATTLE and then dice, terrain, field, result, rule, take, done or keep "
            "the map, with ; between them",
            true},
};

} // namespace

Order parseOrder(const Board& board, std::string_view text) {
    const Grammar* grammar = grammarOf(grammars, text);
    if (grammar == nullptr) {
        const std::string_view word = firstWord(text).word;
        std::vector<std::string> known = verbsOf(grammars);
        known.emplace_back("rename");
        const auto nearest = nearestName(word, known);
        throw Refusal(inQuotes(word) + " is not an order. " +
                      (nearest ? "Did you mean " + known[*nearest] + "?"
                               : "The orders are " + inWords(known) + "."));
    }
    try {
        return grammar->parse(board, text);
    } catch (const IllFormedOrder&) {
        // This game's grammar gives shapes, where the others give examples.
        throw Refusal(inQuotes(trimmed(text)) +
                      " cannot be read. Write it as: " + std::string(grammar->example) + ".");
    }
}

} // namespace thorns::crown
