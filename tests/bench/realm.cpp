#include "bench/sitting.hpp"
#include "core/campaign/order_text.hpp"
#include "core/text/matching.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/chronopia_game.hpp"
#include "storage/campaign_file.hpp"
#include "storage/writing.hpp"
#include "support/warlords.hpp"

#include <QListWidget>
#include <nlohmann/json.hpp>

namespace thorns::bench {
namespace {

/// Moves and builds by real clicks.
class RealmSitting : public Sitting {
public:
    RealmSitting(const QDir& folder, const QString& file, const std::string& prefix)
        : Sitting(folder, file, prefix + "the longest stall"), prefix_(prefix) {}

    void play(const std::string& order) {
        const auto [verb, details] = firstWord(order);
        const auto [rest, hex] = cutLastWord(details);
        const std::string subject = folded(cutLastWord(rest).before);
        if (verb == "move") {
            const std::vector<MapCounter>& counters = map().map().counters;
            const auto counter = std::ranges::find(
                counters, subject, [](const MapCounter& it) { return folded(it.name); });

            click(prefix_ + "choose an army", map().viewport(),
                  map().positionOfCounter(static_cast<std::size_t>(counter - counters.begin())));
            clickHex(prefix_ + "move", hex);
        } else if (verb == "build") {
            clickHex(prefix_ + "choose a hex", hex);
            auto* list = named<QListWidget>("Build");
            QListWidgetItem* entry = list->findItems(qt(subject), Qt::MatchStartsWith).front();
            list->scrollToItem(entry);
            click(prefix_ + "build", list->viewport(), list->visualItemRect(entry).center());
        } else {
            hand(prefix_ + (verb == "done" ? "close a phase" : "any other step"), order);
        }
    }

    void undoAndRedo() {
        for (const char* name : {"Undo", "Undo", "Undo", "Redo", "Redo", "Redo"}) {
            press(prefix_ + "Undo or Redo", name);
        }
    }

private:
    [[nodiscard]] MapView& map() const { return *named<MapView>("Map"); }

    void clickHex(const std::string& measure, std::string_view name) {
        const std::size_t place =
            indexOf(chronopia::asChronopia(campaign().game()).state().grid().named(name));

        click(measure, map().viewport(), map().positionOf(place));
    }

    std::string prefix_;
};

/// With only its first steps.
Campaign shortened(const Campaign& whole, std::size_t steps) {
    Campaign part(whole.rules(), JsonReader(whole.scenario()), std::nullopt, whole.seed(),
                  whole.title());
    while (part.cursor() < steps) {
        part.play(whole.steps()[part.cursor()].order);
    }
    return part;
}

/// For each megabyte, since later turns have more armies and so larger steps.
double loadTimeOf(const Campaign& campaign) {
    const QByteArray bytes = storage::campaignFile(campaign);
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        times.push_back(millisecondsOf([&] { (void)storage::parseFile(bytes, Seed{}); }));
    }
    return median(times) * 1e6 / static_cast<double>(bytes.size());
}

/// Times the turn after `turns`.
Figures clicksOf(const QDir& folder, const std::string& prefix, std::size_t players, int side,
                 int turns) {
    Campaign whole = test::chronopiaOfSize(players, side, side, turns + 2, Seed{1});
    // It would double the hexes.
    whole.play("option labyrinth off");
    Chance chance(1);
    const auto playThrough = [&](int turn) {
        while (chronopia::asChronopia(whole.game()).state().turn <= turn) {
            whole.play(test::warlordsOrder(whole.game(), chance));
        }
    };
    playThrough(turns);
    const Campaign before = whole;
    playThrough(turns + 1);

    std::vector<Times> sittings;
    for (int run = 0; run < 5; ++run) {
        const QString file = folder.filePath(QStringLiteral("%1-%2.json").arg(turns).arg(run));
        storage::writeWithoutWaiting(file, storage::campaignFile(before));
        RealmSitting sitting(folder, file, prefix);
        for (std::size_t step = before.cursor(); step < whole.cursor(); ++step) {
            sitting.play(whole.steps()[step].order);
        }
        sitting.undoAndRedo();
        if (sitting.campaign().game().status(Viewer::referee()) !=
            whole.game().status(Viewer::referee())) {
            throw Refusal("The clicks did not play the turn.");
        }
        sittings.push_back(sitting.times());
    }
    Figures figures = slowestOf(sittings);
    const std::size_t tenth = before.cursor() / 10;
    figures.push_back(
        {prefix + "load 1 MB of " + grouped(before.cursor()) + " steps, against " + grouped(tenth),
         loadTimeOf(before), loadTimeOf(shortened(before, tenth)), "ms", 2});
    return figures;
}

} // namespace

Figures measureRealm(const QDir& folder) {
    applyTheme(Theme::Light);
    Figures figures = clicksOf(folder, "Chronopia: ", 4, 10, 12);
    std::ranges::move(clicksOf(folder, "Chronopia, largest: ", 8, 20, 50),
                      std::back_inserter(figures));
    return figures;
}

} // namespace thorns::bench
