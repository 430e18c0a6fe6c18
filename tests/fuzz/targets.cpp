#include "fuzz/targets.hpp"

#include "core/campaign/script.hpp"
#include "core/campaign/thread_import.hpp"
#include "core/drawing/map_drawing.hpp"
#include "core/forecast/forecast.hpp"
#include "core/json/image_data.hpp"
#include "core/text/strings.hpp"
#include "rules/chronopia/chronopia_game.hpp"
#include "rules/chronopia/orders/army_list.hpp"
#include "rules/rule_sets.hpp"
#include "storage/campaign_file.hpp"
#include "storage/decoding.hpp"
#include "storage/mail/moves_text.hpp"
#include "storage/mail/receiving.hpp"
#include "storage/mail/sending.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

namespace thorns::fuzz {
namespace {

std::string fixture(const std::string& name) {
    return test::contentsOf(test::projectFile("tests/fixtures/" + name));
}

void expect(bool holds, const char* property) {
    if (!holds) {
        throw std::logic_error(property);
    }
}

/// False if `read` refuses. Its message must be text.
template <class Read>
bool accepts(Read read) {
    try {
        read();
        return true;
    } catch (const Refusal& refusal) {
        expect(Json(refusal.what()).dump().size() > 10, "a refusal gives its reason");
        return false;
    }
}

/// Whatever was accepted must be a campaign like any other.
void checkCampaign(const Campaign& campaign) {
    const QByteArray saved = storage::campaignFile(campaign);
    const storage::Loaded again = storage::parseFile(saved, Seed{});
    expect(again.notice.empty(), "what was saved replays");
    expect(again.campaign.game().status({}) == campaign.game().status({}),
           "what was saved opens as it was");
    for (const char* id : {"phpbb", "discord", "csv"}) {
        const PostFormat& format = *findPostFormat(id);
        (void)written(campaign.post(format), format, {});
    }
    (void)campaign.post(postFormats().front(), PostKind::Latest);
    (void)drawingOf(campaign.map({}, campaign.game().history().back()));
    (void)drawingOf(campaign.game().chart(), campaign.title());
    if (const std::vector<std::string> orders = campaign.game().orders(); !orders.empty()) {
        Campaign(campaign).play(orders.front());
        Campaign(campaign).play(orders.back());
    }
}

const Campaign& opening() {
    static const Campaign campaign = storage::standardCampaign(*ruleSets().front(), Seed{1});
    return campaign;
}

std::optional<std::string> textOf(const std::string& input) {
    std::string text;
    return accepts([&] { text = storage::decodeText(QByteArray::fromStdString(input)); })
               ? std::optional(text)
               : std::nullopt;
}

/// The whole check takes as long as hundreds of orders, and so only one input in 16 gets it.
void checkSometimes(const Campaign& campaign, const std::string& input) {
    (void)campaign.game().status(Viewer::referee()).dump(); // throws on text that is not UTF-8
    if (std::hash<std::string>{}(input) % 16 == 0) {
        checkCampaign(campaign);
    }
}

bool checkText(const std::string& input) {
    const std::optional<std::string> text = textOf(input);
    // Only sound UTF-8 can be written as JSON.
    expect(!text || parseJson(Json(*text).dump()) == *text, "decoded text is UTF-8");
    expect(!text || text->find('\r') == std::string::npos, "decoded text has one kind of line end");
    return text.has_value();
}

bool checkFile(const std::string& input) {
    std::optional<storage::Loaded> loaded;
    if (accepts([&] { loaded = storage::parseFile(QByteArray::fromStdString(input), Seed{1}); })) {
        checkCampaign(loaded->campaign);
        ForecastRequest few;
        few.campaigns = 3;
        few.threads = 1;
        Progress progress;
        expect(
            loaded->campaign.rules().advice == nullptr ||
                forecastOf(loaded->campaign.rules().advice->simulator(loaded->campaign.game(), few),
                           few, progress)
                    .has_value(),
            "play can go on to the end");
    }
    return loaded.has_value();
}

bool playsAll(Campaign campaign, const std::string& input) {
    const std::string text = textOf(input).value_or("");
    bool all = true;
    for (const std::string_view line : split(text, '\n')) {
        all =
            (line.empty() || line.starts_with('#') || accepts([&] { campaign.play(line); })) && all;
    }
    checkSometimes(campaign, input);
    return all;
}

bool checkOrders(const std::string& input) {
    return playsAll(opening(), input);
}

constexpr std::size_t war = 1;
constexpr std::size_t realm = 2;
constexpr std::size_t many = 3;

/// Of the rule set at this place in their list.
template <std::size_t Rules>
const Campaign& exampleOf() {
    static const Campaign campaign = storage::exampleCampaign(*ruleSets()[Rules]);
    return campaign;
}

/// The first line says how many of the example's steps come first.
template <std::size_t Rules>
bool checkLaterOrders(const std::string& input) {
    const FirstWord cut = firstWord(input);
    Campaign campaign = exampleOf<Rules>();
    while (campaign.cursor() > static_cast<std::size_t>(wholeNumber(cut.word).value_or(0))) {
        campaign.undo();
    }
    return playsAll(std::move(campaign), std::string(cut.rest));
}

/// A position is read from a saved turn, and from a file whose steps are refused.
template <std::size_t Rules>
bool checkPosition(const std::string& input) {
    std::optional<Campaign> campaign;
    const bool read = accepts([&] {
        const Json position = parseJson(textOf(input).value_or(""));
        campaign.emplace(exampleOf<Rules>().rules(), JsonReader(exampleOf<Rules>().scenario()),
                         JsonReader(position), Seed{1}, "War");
    });
    if (read) {
        for (std::size_t step = 0; step < (Rules == realm ? 2 : 12); ++step) {
            const std::vector<std::string> orders = campaign->game().orders();
            if (orders.empty()) {
                break;
            }
            campaign->play(orders[(input.size() + step) % orders.size()]);
        }
        checkSometimes(*campaign, input);
    }
    return read;
}

bool checkRows(const std::string& input) {
    chronopia::Roster roster;
    const bool read = accepts([&] {
        roster = readArmyList(chronopia::layOutArmyList(textOf(input).value_or("")), {{30, 20}})
                     .roster();
    });
    for (const chronopia::Unit& unit : roster) {
        expect(chronopia::parseRoster(formatUnit(unit)).front() == unit,
               "a pasted unit fits into an order");
    }
    return read && !roster.empty();
}

/// Whatever is held, the turn can be run with it, and the campaign saved.
bool checkSheet(const std::string& input) {
    static const Campaign awaitingSheets = [] {
        Campaign campaign = storage::standardCampaign(exampleOf<realm>().rules(), Seed{1});
        playScript(campaign, "ruling points elves +500 because so\ndone");
        return campaign;
    }();
    Campaign campaign = awaitingSheets;
    Reply reply;
    if (!accepts([&] {
            reply = campaign.rules().sheets->readReply(campaign.game(),
                                                       {textOf(input).value_or(""), "elves"});
        })) {
        return false;
    }
    const bool isHeld = accepts([&] { campaign.play(reply.order); });
    expect(isHeld || reply.order.size() > campaign.rules().longestOrder(),
           "a checked sheet is held");
    (void)accepts([&] { campaign.play("run"); });
    checkSometimes(campaign, input);
    return reply.isCertain();
}

bool checkSentence(const std::string& input) {
    static const Campaign fighting = [] {
        Campaign campaign = opening();
        playScript(campaign,
                   "player amalric Alice\nplayer bohemond Bob\nattack tripoli from beirut");
        return campaign;
    }();
    Campaign campaign = fighting;
    const bool read = accepts([&] { campaign.play("report " + textOf(input).value_or("")); });
    expect(!read || campaign.steps().back().order.starts_with("result "),
           "a sentence is kept as a plain result");
    return read;
}

bool checkThread(const std::string& input) {
    const ThreadImport read =
        opening().rules().threads->import(opening(), textOf(input).value_or(""), {});
    expect(!read.stopped || !read.findings.empty(), "an import that stops says why");
    checkSometimes(read.campaign, input);
    return !read.stopped;
}

bool checkImage(const std::string& input) {
    const std::string digits = QByteArray::fromStdString(input).toBase64().toStdString();
    const bool png = accepts([&] { checkImageData("data:image/png;base64," + digits); });
    const bool jpeg = accepts([&] { checkImageData("data:image/jpeg;base64," + digits); });
    expect(!png || !jpeg, "no image is of two kinds");
    return png || jpeg;
}

std::vector<std::string> textSamples() {
    return {"Sa\xC3\xB4ne \xE6\x9D\x8E\r\n", "Sa\xF4ne \x93x\x94",
            std::string("\xFF\xFEZ\0o\0\xEB\0\r\0\n\0", 12)};
}

std::vector<std::string> fileSamples() {
    std::vector<std::string> files;
    for (const char* name : {"campaign", "put-right", "set-aside", "year", "scenario"}) {
        files.push_back(fixture("format-1/" + std::string(name) + ".json"));
    }
    // On a small map, where a change is likely to fall on something that matters.
    Campaign small = storage::parseFile(QByteArray::fromStdString(files.back()), Seed{1}).campaign;
    for (std::size_t step = 0; step < 12 && !small.game().orders().empty(); ++step) {
        const std::vector<std::string> orders = small.game().orders();
        small.play(orders[step * 3 % orders.size()]);
        Json file = Json::parse(storage::campaignFile(small).toStdString());
        file["steps"][0]["order"] = "refused";
        files.push_back(file.dump());
    }
    files.push_back(fixture("format-2/campaign.json"));
    files.push_back(fixture("format-2/year.json"));
    files.push_back(fixture("format-3/rounds.json"));
    files.push_back(fixture("format-1/war-by-proxy.json"));
    files.push_back(fixture("format-1/chronopia.json"));
    return files;
}

std::vector<std::string> orderSamples() {
    return {fixture("posts/crown/story.orders"),
            fixture("examples/initiative-tie.orders"),
            fixture("examples/wipe-out.orders"),
            fixture("examples/teams.orders"),
            std::string(
                "program plays both\nallies amalric none\nresult amalric 60-10 keeping 3 Shields\n"
                "annotate 1163 1 so\ndeadline 2027-01-31T19:00:00Z\n"),
            fixture("examples/points-victory.orders") +
                "correct 1163 1 dice 2 7; take krak; done; result amalric 70-10; drop later steps\n"
                "correct 1163 1 rule draw 62-65 because so\nfirst by lot\ndeadline none\npass\n"};
}

template <std::size_t Rules>
std::vector<std::string> laterOrderSamples(std::vector<std::string> samples) {
    const std::vector<Step>& steps = exampleOf<Rules>().steps();
    for (std::size_t place = 0; place + 2 < steps.size() / 2; place += 3) {
        samples.push_back(joined({std::to_string(place), steps[place].order, steps[place + 1].order,
                                  steps[place + 2].order},
                                 "\n"));
    }
    return samples;
}

std::vector<std::string> warOrderSamples() {
    return laterOrderSamples<war>(
        {"5\nruling add 1 double england fleet, 2 longbows to edward-i because so\nsplit edward-i\n"
         "ruling leader otto in anjou for french because so\nruling control anjou none because so\n"
         "ruling independents welsh 1 because so\nruling score french -3 because so\nnote "
         "hello\n",
         std::string("9\nstanding english command Edward I; siege; stand until 3 SP; no ransom; "
                     "all as suggested\n"
                     "option outside dice on\ncorrect replace 6 with pass | insert note a before 2 "
                     "| remove 1 | drop later steps\n")});
}

std::vector<std::string> realmOrderSamples() {
    return laterOrderSamples<realm>(
        {"9\nmuster elves: A, 8 models, cost 20, standard; B, spellcaster, cost 9, spell C 5; D, 4 "
         "models, cost 5\n"
         "ruling army elves in UB2: E, 2 of 4 models, cost 9, leadership 3 because so\nruling add "
         "academy in D6 because so\n"
         "ruling points elves +900 because so\ndone\nsplit elves 1: D\ndone\ndone\njoin elves 1 "
         "and 3\ndone\n"
         "train elves: A, CC 2, LD 1\ntemple elves: D, musician\nruling move firstborn 1 to D6 "
         "because so\nend\n",
         "9\noption strict on\ntable temple cost 300\ntable from turn 2: woods income 45\nenter "
         "stygians\n"
         "deadline 2027-01-31 20:00 +01:00\nruling item add elves: Keen Blade because so\n"
         "ruling bonus B2 20 because so\nruling explored B2 yes because so\nleave firstborn\ndone\n"
         "sheet elves: move elves 1 to B5 # if attacked: fight # claim B5\nrun\n"});
}

std::vector<std::string> roundOrderSamples() {
    return laterOrderSamples<many>(
        {"5\norder france, england, scotland, flanders, burgundy\ngive brest to france because so\n"
         "give metz to neutral because so\nattack metz from brest because by sea\n"
         "terrain in metz Desert\narmy in metz neutral Huns\nfield in metz neutral Alice\n"
         "report Metz: Bruno beats Alice 61-20\nrule in metz draw because so\npass\n"
         "annotate 1 1 so\nrename Alice to Ann\ndeadline usually 7 days\nroad add brest metz\n",
         "19\ncorrect replace 12 with note a | remove 7 | drop later steps\ncount france gold +2 "
         "because so\n"});
}

std::vector<std::string> savedRoundSamples() {
    std::vector<std::string> samples;
    for (const Json& snapshot : exampleOf<many>().game().snapshots(Viewer::referee())) {
        samples.push_back(snapshot.dump());
    }
    return samples;
}

template <std::size_t Rules>
std::vector<std::string> positionSamples() {
    std::vector<std::string> samples;
    const std::vector<Step>& steps = exampleOf<Rules>().steps();
    for (std::size_t place = 0; place < steps.size(); place += 2) {
        samples.push_back(steps[place].game->status(Viewer::referee()).dump());
    }
    return samples;
}

std::vector<std::string> movesSamples() {
    Json scenario = exampleOf<war>().scenario();
    scenario["numbers"]["turns"] = 3;
    Campaign campaign(exampleOf<war>().rules(), JsonReader(scenario), std::nullopt, Seed{1},
                      "Saône");
    campaign.setUp("player english Ann");
    playScript(campaign, "roll 3 3\npick Jan I\nroll\nstanding english siege");
    const std::string first = storage::sendMoves(campaign, "english");
    campaign.play("correct replace 1 with roll 4 3");
    return {first, "> " + first + storage::sendMoves(campaign, "english")};
}

/// Signed anew, since almost every change would otherwise stop at the check.
bool checkMoves(const std::string& input) {
    std::string text;
    for (const storage::MovesText& message : storage::readMoves(textOf(input).value_or(""))) {
        text += storage::writeMoves(message);
    }
    return accepts([&] { checkCampaign(storage::withMovesReceived(nullptr, text, true)); });
}

std::vector<std::string> rowSamples() {
    return {"Pikes\t10\t18\r\nSeer\t1\t90\r\nTotal\t\t270\r\n",
            "Name,Qty,Cost,Spell,Spell cost,LD\n\"Seer, old\",1,90,Fog,15,12\n",
            "Hi!\n10 Pikes @ 18 = 180\nIndividuals:\nSeer x1 90 pts\nTotal 270\n",
            "Pikes, 10 models, cost 18, standard"};
}

std::vector<std::string> sheetSamples() {
    return {"Hello!\r\n\r\n1. if attacked: withdraw\r\n2. Keep the highest.\r\n-- \r\nAnn\r\n",
            "On Monday you wrote:\n> BEGIN ORDERS of the Elves\n> - move 1 to ?\n> - fight\n> END "
            "ORDERS\n",
            "[quote=Ann]split 1: Archers[/quote]\nspy in B2\nchoose pin\nmove army 1 to B5\njoin 1 "
            "and 2\n"
            "claim B5, C5\nexplore B5\nraid temple in C4\nretreat from C4 to C5\nbuild mine in B5\n"
            "recruit 1: Pikes, 5 models,\ncost 9\nreplace Archers, 1 model\ntemple Archers, "
            "standard\n"};
}

std::vector<std::string> sentenceSamples() {
    return {"Bob beats Alice 47-14", "Amalric wins 63-48 (+15) and gains Tripoli.", "Draw 31-38",
            "[b]Alice[/b] lost to Bob, 20% to 61%", "Bohemond inflicted 62% and Amalric 47%"};
}

std::vector<std::string> threadSamples() {
    return {fixture("forum/thread.txt"),        fixture("posts/crown/phpbb.txt"),
            fixture("posts/crown/xenforo.txt"), fixture("posts/crown/discord.txt"),
            fixture("posts/crown/markdown.md"), fixture("posts/crown/year.txt"),
            fixture("posts/crown/teams.txt")};
}

std::vector<std::string> imageSamples() {
    return {QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000001000000010008").toStdString(),
            QByteArray::fromHex("ffd8ffe000044a46ffffdb0003aaffc000110801000100").toStdString()};
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"text", textSamples, checkText},
        Target{"file", fileSamples, checkFile},
        Target{"orders", orderSamples, checkOrders},
        Target{"war-orders", warOrderSamples, checkLaterOrders<war>},
        Target{"war-position", positionSamples<war>, checkPosition<war>},
        Target{"round-orders", roundOrderSamples, checkLaterOrders<many>},
        Target{"saved-round", savedRoundSamples, checkPosition<many>},
        Target{"moves", movesSamples, checkMoves},
        Target{"realm-orders", realmOrderSamples, checkLaterOrders<realm>},
        Target{"realm-position", positionSamples<realm>, checkPosition<realm>},
        Target{"rows", rowSamples, checkRows},
        Target{"sheet", sheetSamples, checkSheet},
        Target{"sentence", sentenceSamples, checkSentence},
        Target{"thread", threadSamples, checkThread},
        Target{"image", imageSamples, checkImage},
    };
    return all;
}

} // namespace thorns::fuzz
