#include "storage/campaign_file.hpp"
#include "support/catch.hpp"
#include "support/organiser.hpp"
#include "support/war.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>
#include <QTreeWidget>

namespace thorns::test {
namespace {

struct AtWar : Organiser {
    void rollElsewhere(const std::string& faces) const {
        fillIn("Dice rolled elsewhere", faces);
        press("Use");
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
    press("Stand and fight on");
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
        press("1 troop under Edward I");
        press("Edward I, the commander");
        press("Put to sea");
        CHECK(saved().campaign.steps().back().order ==
              "embark 1 england longbow of edward-i, edward-i");
    }
    SECTION("a king who need not sail alone") {
        begin(War(War::Phase::Impulses, "philippe-iii in picardy with 1 picardy fleet; edward-i in "
                                        "normandy with 8 troops, 1 england fleet"));
        clickCounter("Edward I");
        CHECK_THAT(screen(), has("A naval battle comes first in Picardy: 1 fleet SP against 1"));
        clickOnMap("Picardy");
        press("Put to sea");
        CHECK(saved().campaign.steps().back().order ==
              "embark 1 troop of edward-i without the commander");
    }
    SECTION("the loss of a leader") {
        begin(War(War::Phase::Battles, "floris in anjou; reinoud-i in anjou for french; "
                                       "philippe-iii in anjou; guy in anjou")
                  .play("roll 6  1 1 1"));
        // On a die +1: 2 and 4 kill, 3, 5 and 6 capture, and 7 routs.
        CHECK_THAT(screen(), has("Reinoud I (1 star, bravery 1, battle rating 3) would fall: 33% "
                                 "killed, 50% captured, 17% routed."));
        CHECK(canPress("Lose as suggested, and a leader falls"));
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
    const auto cardOf = [this](const char* name) {
        return find<QTreeWidget>("Leaders")
            ->findItems(QString::fromLatin1(name), Qt::MatchExactly)
            .at(0)
            ->toolTip(0)
            .toStdString();
    };
    CHECK_THAT(cardOf("Edward I"), has("Age 1 turn, 17% chance of death this turn"));
    CHECK_THAT(cardOf("Robert II"), has("Assumed: home, admiral"));
}

TEST_CASE_METHOD(AtWar, "The Leaders tab shows a whole side at once") {
    Table example(storage::exampleCampaign(proxy::ruleSet()));
    while (example.at("phase") != "death") {
        example.campaign.undo();
    }
    begin(example);
    press("Leaders");
    const auto* table = find<QTreeWidget>("Leaders");
    QTreeWidgetItem* french = table->findItems(QStringLiteral("French"), Qt::MatchExactly).at(0);
    CHECK(table->indexOfTopLevelItem(french) > 8);
    CHECK(table->visualItemRect(french).top() <= table->viewport()->height());
}

TEST_CASE_METHOD(AtWar, "No default button lands where another button just was") {
    begin(War("roll 3 3\npick Jan I\nroll 1 3\nmove floris to flanders"));
    int presses = 0;
    while (saved().at("turn") < 3) {
        auto* panel = find<QWidget>("Next step");
        auto* primary = panel->findChild<QPushButton*>(QStringLiteral("primary"));
        if (primary == nullptr || !primary->isEnabled()) {
            window->document()->play(window->document()->campaign().game().orders().back());
            settle();
            continue;
        }
        const QRect was(primary->mapToGlobal(QPoint()), primary->size());
        const std::string text = primary->text().toStdString();
        primary->setFocus();
        press(text);
        settle();
        ++presses;
        const auto* next =
            find<QWidget>("Next step")->findChild<QPushButton*>(QStringLiteral("primary"));
        if (next != nullptr && !(text.starts_with("Roll") && next->text().startsWith(u"Roll"))) {
            CAPTURE(text, screen());
            CHECK_FALSE(was.intersects({next->mapToGlobal(QPoint()), next->size()}));
            CHECK(next->text() != u"Both sides fight on");
        }
    }
    CHECK(presses > 15);
}

TEST_CASE_METHOD(AtWar, "A step is corrected from the history") {
    begin(
        War("roll 3 3\npick Jan I\nroll 6 1\nmove edward-i to wales\npass\nattack welsh\nnote so"));
    clickEntry("History", "Impulses");
    press("Correct a step here…");
    auto* order = find<QComboBox>("Order");
    CHECK(order->currentText() == u"move Edward I to Wales");
    order->setEditText(QStringLiteral("move Edward I to Scotland"));
    settle();
    CHECK_THAT(screen(), has("The first step that is no longer legal is step 6") &&
                             has("In Scotland with 3 troops"));
    CHECK(canPress("Apply, and withdraw 1 step"));
    press("Correct that step too");
    order->setEditText(QStringLiteral("pass"));
    settle();
    press("Apply the correction");
    CHECK(saved().at("leaders/edward-i/area") == "scotland");
    press("Undo");
    CHECK(saved().at("leaders/edward-i/area") == "wales");
}

TEST_CASE_METHOD(AtWar,
                 "The editor of War by Proxy adds and renames leaders and areas and borders") {
    press("War by Proxy");
    press("Make or edit a scenario…");
    const auto nameLastRow = [this](const char* table, const char* name) {
        auto* rows = find<QTableWidget>(table);
        rows->item(rows->rowCount() - 1, 0)->setText(QString::fromLatin1(name));
    };
    press("Areas");
    find<QTableWidget>("Areas")->setCurrentCell(0, 1);
    press("Remove the selected row");
    CHECK_THAT(screen(), has("Scotland cannot be removed"));
    press("Add an area…");
    auto* view = QApplication::activeModalWidget()->findChild<MapView*>();
    Q_EMIT view->groundClicked({450, 940});
    settle();
    nameLastRow("Areas", "Castile");
    press("Borders");
    press("Add a border");
    press("Leaders");
    press("Add a leader");
    nameLastRow("Leaders", "Sancho IV");
    press("Start a campaign on it");
    press("Start the campaign");
    Table war = saved();
    war.play("roll 6 1\npick Jan I\nroll 6 1\nruling leader Sancho IV in Castile for english "
             "because so\nmove Sancho to Navarre");
    CHECK(war.at("leaders/new-leader-1/area") == "navarre");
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
    constexpr int bravery = 5;
    CHECK(leaders->item(0, bravery)->toolTip().isEmpty());
    CHECK(leaders->item(3, bravery)->toolTip().startsWith(u"Assumed"));
    leaders->setCurrentCell(0, bravery);
    leaders->findChild<QSpinBox*>()->setValue(5);
    CHECK(leaders->item(0, bravery)->toolTip().startsWith(u"Assumed"));
    press("Cancel");
    CHECK_THAT(screen(), has("Your changes here are not saved"));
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
