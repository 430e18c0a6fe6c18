#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"
#include "support/war.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QListWidget>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

namespace thorns::test {
namespace {

struct AtWar : Organiser {
    void rollElsewhere(const std::string& faces) const {
        fillIn("Dice rolled elsewhere", faces);
        press("Use");
    }
    [[nodiscard]] std::string listed(const std::string& name) const {
        std::string text;
        const auto* list = find<QListWidget>(name);
        REQUIRE(list != nullptr);
        for (int row = 0; row < list->count(); ++row) {
            text += (list->item(row)->text() + u'\n' +
                     list->item(row)->data(Qt::AccessibleDescriptionRole).toString() + u'\n')
                        .toStdString();
        }
        return text;
    }
    void playUpToTheBattles() const {
        rollElsewhere("4 2");
        clickEntry("Non-aligned leaders", "Jan I");
        // Digits go to the field, though the button has the focus.
        key("3, 1, Return");
        clickCounter("Guy de Dampierre");
        CHECK(glowing() == Ids{"Holland", "Luxembourg", "Picardy", "Champagne"});
        clickOnMap("Normandy");
        CHECK_THAT(screen(), has("Normandy is not a neighbour of Flanders."));
        clickOnMap("Champagne");
        clickCounter("Floris V");
        clickCounter("Reinoud I");
        clickCounter("Jan I of Brabant");
        clickCounter("Edward I");
        CHECK_THAT(screen(), has("From England to Picardy, the sea takes no leader"));
        clickEntry("Where they may go", "To Wales");
        press("Pass all that are left");
        press("Attack the Welsh");
        press("Pass");
    }
};

} // namespace

TEST_CASE_METHOD(AtWar, "A full turn of War by Proxy by real clicks") {
    CHECK_THAT(screen(), !has("Warriors of God"));
    press("War by Proxy");
    fillIn("England's player", "Alice");
    press("Start the campaign");
    playUpToTheBattles();

    CHECK(glowing() == Ids{"Wales", "Luxembourg"});
    clickOnMap("Wales");
    rollElsewhere("5 5 1 1 1  1 1 1 1");
    CHECK_THAT(screen(), has("The Welsh are eliminated") && has("Battle in Luxembourg"));
    clickEntry("Commander", "Floris V");
    CHECK_THAT(screen(), has("4 dice, hitting on 5 or more (+1 for bravery)"));
    rollElsewhere("6 1  5 1 1 1");
    press("Lose as suggested");
    press("Stand, and ask the English");
    press("Run away");
    rollElsewhere("1 1 1 1");
    clickOnMap("Flanders");
    rollElsewhere("1 2");

    press("Fleet in Holland");
    press("Raise these troops");
    press("Raise these troops");
    press("Deploy as suggested");
    press("Deploy as suggested");
    rollElsewhere("6 6 6 6 6 1");
    clickEntry("Non-aligned leaders", "Otto");
    clickOnMap("Lorraine");
    press("Place them");
    press("Place them");
    while (canPress("Done")) {
        press(canPress("Take up as suggested") ? "Take up as suggested" : "Done");
    }

    // Scotland 1, Wales 2, England 3, Flanders 2, Champagne 1, the Welsh 1. Picardy 1, Luxembourg
    // 1, Île-de-France 2.
    CHECK(saved().at("points") == Json{{"english", 10}, {"french", 4}});
    CHECK(saved().at("leaders/jan-ii-of-holland/area") == "lorraine");
    CHECK_THAT(screen(), has("Turn 2, initiative") && has("The English lead by 6."));
    press("Copy forum post");
    CHECK_THAT(clipboard(),
               has("England (Alice)") && has("Reinoud I rolls 1 (dies on 1), and dies."));
    clickEntry("History", "Battle in Luxembourg");
    CHECK_THAT(screen(), has("flees to Flanders in disgrace") && has("read-only"));
}

TEST_CASE_METHOD(AtWar, "The cards of War by Proxy play prisoners and fleets and retreats") {
    SECTION("exchange and ransom") {
        begin(War(
            War::Phase::Exchanging,
            "french: anjou; leader gulik captive; leader floris captive; leader wallace captive"));
        press("Prisons");
        CHECK_THAT(listed("Standings"), has("Held by the French\n\nWillem van Gulik\n1 VP a turn"));
        press("William Wallace, 1 star");
        press("Exchange them");
        CHECK_THAT(screen(), has("1 English against 2 French"));
        press("Floris V, 1 star");
        press("Exchange them");
        clickOnMap("Anjou");
        press("Pay the ransom");
        CHECK(saved().campaign.steps().back().order == "ransom floris-v with anjou");
    }
    SECTION("embarking") {
        begin(War(War::Phase::Battles,
                  "philippe-iii in picardy with 1 picardy fleet; edward-i in "
                  "picardy with 1 troop, 1 england longbow, 2 england fleets"));
        press("Put to sea");
        CHECK(saved().campaign.steps().back().order == "embark 1 england longbow of edward-i");
    }
    SECTION("leaving one fleet behind") {
        begin(
            War(War::Phase::Impulses, "edward-i in picardy with 1 england fleet, 1 picardy fleet"));
        clickCounter("Edward I");
        press("Leave 1 Picardy fleet behind");
        clickEntry("Where they may go", "To Normandy");
        CHECK(saved().campaign.steps().back().order ==
              "move edward-i to normandy leaving 1 picardy fleet of edward-i");
    }
    SECTION("a failed siege") {
        begin(War(War::Phase::Battles,
                  "french: anjou; philippe-iii in anjou; guy in anjou; gulik in anjou"));
        CHECK_THAT(screen(), has("Their chance: 50%"));
        press("Stand a siege");
        rollElsewhere("3");
        choose("Where Guy de Dampierre goes", "Berry");
        choose("Where Willem van Gulik goes", "Poitou");
        press("Go there");
        CHECK(saved().campaign.steps().back().order ==
              "retreat willem-van-gulik to poitou; guy-de-dampierre to berry");
    }
    SECTION("raising no more than an area gives") {
        begin(War(War::Phase::Raising, "english: england"));
        for (const char* levy : {"Knight in England", "Gunner in England", "Fleet in England"}) {
            press(levy);
        }
        CHECK_FALSE(canPress("Longbow in England"));
    }
    SECTION("hiring by a click on a leader") {
        begin(War(War::Phase::Deploying, "french: champagne; floris in champagne"));
        clickCounter("Floris V");
        CHECK(saved().campaign.steps().back().order ==
              "deploy 1 lorraine mercenary from lorraine to floris-v");
    }
}

TEST_CASE_METHOD(AtWar, "A leader's card gives age and chance of death and the score is itemised") {
    begin(War("roll 3 3\npick Jan I"));
    CHECK_THAT(listed("Standings"),
               has("England: +8 as things stand") && has("1 for the king in England"));
    press("Leaders");
    CHECK_THAT(listed("Standings"),
               has("Age 1 turn, 17% chance of death this turn") && has("Assumed: home, admiral"));
}

TEST_CASE_METHOD(AtWar, "A ruling of War by Proxy is made in its dialog") {
    begin(War("roll 3 3\npick Jan I"));
    key("Ctrl+R");
    choose("Area", "Savoy");
    choose("Controlled by", "French");
    fillIn("Reason", "agreed");
    press("Record the ruling");
    CHECK_THAT(screen(), has("Savoy is neutral"));
    choose("What to adjust", "Troops");
    choose("Whose", "Edward I");
    choose("Kind", "Fleet");
    press("Record the ruling");
    CHECK(saved().campaign.steps().back().order == "ruling add 1 fleet to edward-i because agreed");
}

TEST_CASE_METHOD(
    AtWar, "The editor of War by Proxy marks assumptions and starts a campaign on the changes") {
    press("War by Proxy");
    press("Make or edit a scenario…");
    auto* leaders = find<QTableWidget>("Leaders");
    constexpr int bravery = 3;
    CHECK(leaders->item(0, bravery)->toolTip().isEmpty());
    CHECK(leaders->item(3, bravery)->toolTip().startsWith(u"Assumed"));
    leaders->setCurrentCell(0, bravery);
    leaders->findChild<QSpinBox*>()->setValue(5);
    CHECK(leaders->item(0, bravery)->toolTip().startsWith(u"Assumed"));
    press("Cancel");
    CHECK_THAT(screen(), has("Your changes are not saved"));
    press("Start a campaign on it");
    press("Start the campaign");
    CHECK(saved().campaign.scenario()["leaders"][0]["bravery"] == 5);
}

TEST_CASE_METHOD(AtWar,
                 "Every step of a game of War by Proxy fits the window and names its controls") {
    begin(War());
    const QSize size = window->size();
    Campaign game = window->document()->campaign();
    Ids seen;
    playAtRandom(game, 2, [&] {
        const Json status = game.game().status({});
        if (!seen.insert(status["phase"].dump() +
                         (status["battle"].is_null() ? "" : status["battle"]["stage"].dump()))
                 .second) {
            return;
        }
        window->document()->edit([&](Campaign& shown) { shown = game; });
        settle();
        CAPTURE(screen());
        CHECK(window->size() == size);
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr) {
                CHECK_FALSE(QAccessible::queryAccessibleInterface(widget)
                                ->text(QAccessible::Name)
                                .isEmpty());
                CHECK(widget->mapTo(window.get(), widget->rect().topRight()).x() < size.width());
            }
        }
    });
    CHECK(seen.size() > 12);
}

} // namespace thorns::test
