#include "rounds/cards/battle_list.hpp"

#include "core/text/direction.hpp"
#include "field_of_glory/cards/set_up_sheet.hpp"
#include "field_of_glory/dialogs/deadline_dialog.hpp"
#include "rules/field_of_glory/record/battle_text.hpp"
#include "rules/rounds/play/posted_battle.hpp"
#include "rules/rounds/record/words.hpp"
#include "shell/widgets/snug_scroll_area.hpp"

#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace thorns::rounds {

namespace {

void paintTick(QPainter& painter) {
    painter.setPen(
        QPen(QGuiApplication::palette().text(), 0.28, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-0.65, 0}, {-0.2, 0.5}, {0.7, -0.55}}));
}

} // namespace

void explainDecision(Column& box, const State& state, Battle battle, const Decision& decision) {
    const bool isLast =
        state.phase == Phase::Battles && state.openBattles().size() == (battle.result ? 0 : 1);
    battle.result = decision;
    box.add(label(qt(verdictGround(duelOf(*state.board, battle), decision)), Look::Muted));
    box.add(label(
        qt(fateText(*state.board, battle, isLast)) +
        (isLast ? Panel::tr(" This is the last result, so it closes the round.") : QString())));
}

BattleList::BattleList(const Workbench& workbench, Open open)
    : Panel(workbench), open_(std::move(open)) {
    box().setContentsMargins(6, 8, 6, 8);
    box().setSpacing(5);
    workbench.map.mark({});
    if (open_) {
        addSentence();
        addPostButtons();
    }
    // Those that still need something come first.
    std::vector<std::shared_ptr<const Battle>> battles = state().battles;
    std::ranges::stable_sort(battles, {}, [](const auto& it) { return it->result.has_value(); });
    std::vector<Entry> entries;
    for (const auto& battle : battles) {
        entries.push_back(entryFor(*battle));
    }
    const auto choose = [this, battles](std::size_t place) {
        const Attack attack = battles[place]->attack;
        if (open_) {
            open_(attack.target, {});
        } else {
            this->workbench().map.mark({placesOf(std::array{attack.target})});
        }
    };
    auto* list =
        qobject_cast<QListWidget*>(add(firstControl(entryList(tr("Battles"), entries, choose))));
    // The panel scrolls, and the list does not.
    connect(list, &QListWidget::currentItemChanged, this, [list](const QListWidgetItem* entry) {
        if (list->hasFocus()) {
            scrollIntoView(*list, list->visualItemRect(entry));
        }
    });
}

BattleList::Entry BattleList::entryFor(const Battle& battle) const {
    const auto& [attacker, defender] = battle.sides.values;
    const QString start =
        tr("%1. %2").arg(QString::number(battle.number), nameOf(battle.attack.target));
    const QString against = tr("%1 v %2");
    if (battle.result) {
        return {tr("%1: %2").arg(start, qt(resultText(board(), battle))),
                against.arg(qt(fighterText(board(), attacker)), qt(fighterText(board(), defender))),
                symbolPicture(18, paintTick)};
    }
    QString detail = qt(mapTypeName(battle.field));
    if (!attacker.player.empty() && !defender.player.empty()) {
        detail.prepend(against.arg(qt(isolated(attacker.player)), qt(isolated(defender.player))) +
                       tr(" · "));
    }
    return {
        tr("%1: %2").arg(start, against.arg(nameOf(attacker.faction), nameOf(defender.faction))),
        detail, emblemOf(attacker.faction, 18)};
}

void BattleList::addSentence() {
    QLineEdit* sentence = add(field(tr("Any battle's result")));
    sentence->setPlaceholderText(tr("Click a battle, or paste any result here"));
    reading_ = add(new Slot);
    reading_->hide();
    connect(sentence, &QLineEdit::textEdited, this, &BattleList::readSentence);
    connect(sentence, &QLineEdit::returnPressed, this, [this] {
        if (const auto buttons = reading_->content() != nullptr
                                     ? reading_->content()->findChildren<QPushButton*>()
                                     : QList<QPushButton*>();
            buttons.size() == 1) {
            buttons.front()->click();
        }
    });
    workbench().unsent.keep(*this, tr("A result of round %1").arg(state().round));
}

void BattleList::readSentence(const QString& text) {
    auto* box = new Column(Look::Inset);
    const auto offer = [&](const Battle& battle) {
        box->add(shrinkable(
            button(withoutMnemonic(tr("The battle for %1…").arg(nameOf(battle.attack.target))),
                   [this, text, target = battle.attack.target] { open_(target, text); })));
    };
    std::vector<const Battle*> meant;
    try {
        meant = text.trimmed().isEmpty() ? meant : battlesMeantBy(state(), fromKeyboard(text));
        if (meant.size() == 1) {
            const Battle& battle = *meant.front();
            const Duel duel = duelOf(board(), battle);
            const Decision decision =
                decisionByScore(duel, readResultOf(state(), battle, fromKeyboard(text)).score);
            box->add(label(
                tr("%1: %2").arg(nameOf(battle.attack.target), qt(verdictHeadline(duel, decision))),
                Look::Heading));
            explainDecision(*box, state(), battle, decision);
            box->add(button(
                battle.result ? tr("Replace its result") : tr("Record the result"),
                [this, order = orderFor(battle, decision)] { play(order); }, Look::Primary));
        } else if (constexpr std::size_t mostOffered = 4; meant.size() > mostOffered) {
            box->add(label(tr("It must name the players or the place."), Look::Muted));
        } else {
            box->add(label(tr("Which battle is it about?"), Look::Strong));
            std::ranges::for_each(meant, [&](const Battle* it) { offer(*it); });
        }
    } catch (const Refusal& refusal) {
        box->add(label(qt(refusal.what()), meant.empty() ? Look::Problem : Look::Plain));
        std::ranges::for_each(meant, [&](const Battle* it) { offer(*it); });
    }
    reading_->fill(box);
    setShown(reading_, !text.trimmed().isEmpty());
}

void BattleList::addPostButtons() {
    if (state().openBattles().empty()) {
        return;
    }
    const Workbench& bench = workbench();
    const auto copyPrivately = [&bench] {
        copyInPrivate(bench,
                      bench.document.post(*findPostFormat("text"), PostKind::SetUp, std::nullopt,
                                          Viewer::referee()),
                      tr("Copied as plain text, with every password. Keep it off the forum."));
    };
    add(row({button(tr("Copy the set-ups"), [&bench] { bench.publisher.publish(PostKind::SetUp); }),
             button(tr("With passwords"), copyPrivately, Look::Link), nullptr}))
        ->setSpacing(12);
    if (!state().deadline) {
        add(row({button(
                     tr("Set a deadline…"), [&bench] { askForDeadline(bench); }, Look::Link),
                 nullptr}));
    }
}

} // namespace thorns::rounds
