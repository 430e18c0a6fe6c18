#include "crown/dialogs/arrangement_dialogs.hpp"

#include "core/text/strings.hpp"
#include "crown/dialogs/order_dialog.hpp"
#include "rules/crown/play/arranging.hpp"
#include "rules/crown/record/challenge.hpp"
#include "rules/crown/record/report_arrangements.hpp"
#include "shell/qt_text.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace thorns::crown {
namespace {

QPlainTextEdit* linesField(const QString& name, const std::vector<std::string>& lines,
                           const QString& hint) {
    auto* text = new QPlainTextEdit(qt(joined(lines, "\n")));
    text->setAccessibleName(name);
    text->setPlaceholderText(hint);
    text->setTabChangesFocus(true);
    text->setAcceptDrops(false);
    text->setFixedHeight(text->fontMetrics().lineSpacing() * 7);
    return text;
}

/// Who takes a side over when the program starts or stops playing it, so that the log credits
/// nobody with the program's battles. Empty if the side has had no player.
std::string playerWhenSolo(const CrownGame& game, Faction faction, bool programPlays) {
    constexpr const char* program = "the program";
    for (const CrownGame* moment = &game; moment != nullptr; moment = moment->before()) {
        if (const std::string& name = moment->state().players[faction]; name != program) {
            return programPlays && !name.empty() ? program : name;
        }
    }
    return {};
}

std::vector<std::string> linesIn(const QString& text) {
    std::vector<std::string> lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.simplified().isEmpty()) {
            lines.push_back(fromKeyboard(line.simplified()));
        }
    }
    return lines;
}

/// Throws Refusal.
void addIfChanged(std::vector<Order>& orders, const State& state, Setting setting,
                  const std::string& text) {
    if (text != state.arranged()[setting]) {
        orders.emplace_back(SetOrder{setting, text.empty() ? "" : checkedSetting(setting, text)});
    }
}

/// One side's roster, and who of it fights next.
class TeamFields : public Column {
    Q_DECLARE_TR_FUNCTIONS(Crown)

public:
    TeamFields(const State& state, Faction faction)
        : state_(state), faction_(faction), was_(state.arranged().teams[faction]) {
        const QString side = qt((*state.board)[faction].name);
        const std::string& player = state.players[faction];
        names_ = linesField(tr("%1's team").arg(side),
                            was_.empty() && !player.empty() ? std::vector{player} : was_,
                            tr("One name on each line"));
        next_ = dropDown((state.position.in<BattlePhase>() != nullptr ? tr("Fights now for %1")
                                                                      : tr("Fights next for %1"))
                             .arg(side));
        add(FormDialog::named(firstControl(names_)));
        add(FormDialog::named(next_));
        connect(names_, &QPlainTextEdit::textChanged, this,
                [this] { listNames(next_->currentText()); });
        listNames(qt(due()));
    }

    /// Throws Refusal.
    void addOrders(std::vector<Order>& orders) const {
        const std::vector<std::string> typed = names();
        if (typed.empty() && !was_.empty()) {
            throw Refusal(tr("A team needs a name. To end it, use Organiser > Replace a Player.")
                              .toStdString());
        }
        const bool isOnePlayer =
            was_.empty() && (typed.empty() || typed == std::vector{state_.players[faction_]});
        if (isOnePlayer) {
            return;
        }
        State after = state_;
        if (typed != was_) {
            const TeamOrder order{faction_, checkedTeam({typed.begin(), typed.end()})};
            arrange(after, order);
            orders.emplace_back(order);
        }
        if (const std::string chosen = fromKeyboard(next_->currentText()); chosen != dueIn(after)) {
            orders.emplace_back(FieldOrder{faction_, chosen});
        }
    }

private:
    [[nodiscard]] std::string dueIn(const State& state) const {
        return state.position.in<PrizePhase>() != nullptr ? nextToFight(state, faction_)
                                                          : state.players[faction_];
    }
    [[nodiscard]] std::string due() const { return dueIn(state_); }
    [[nodiscard]] std::vector<std::string> names() const {
        return linesIn(names_->toPlainText().replace(u',', u'\n'));
    }
    void listNames(const QString& chosen) {
        next_->clear();
        for (const std::string& name : names()) {
            next_->addItem(qt(name));
        }
        next_->setCurrentText(chosen);
    }

    const State& state_;
    Faction faction_;
    std::vector<std::string> was_;
    QPlainTextEdit* names_ = nullptr;
    QComboBox* next_ = nullptr;
};

} // namespace

void askForWords(const Workbench& bench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form =
        new OrderDialog(bench, tr("Introduction and house rules"), tr("Put it in the post"), 84);
    const Arrangements& arranged = form->state().arranged();
    form->body().add(label(
        tr("These stand above the post of the whole campaign. A whole web address becomes a link."),
        Look::Muted));
    const auto* introduction = form->addNamed(
        firstControl(linesField(tr("Introduction"), paragraphsOf(arranged[Setting::Introduction]),
                                tr("What the campaign is, and who is welcome"))));
    const auto* rules =
        form->addNamed(linesField(tr("House rules"), paragraphsOf(arranged[Setting::HouseRules]),
                                  tr("One rule on each line")));
    QLineEdit* picture = form->addNamed(field(tr("Address of the map's picture")));
    picture->setText(qt(arranged[Setting::Picture]));
    picture->setPlaceholderText(tr("https://…, where you have uploaded the map"));
    form->apply = [=] {
        // The post numbers the rules itself.
        static const QRegularExpression bullet(QStringLiteral(R"(^\s*(\d{1,3}[.)]|[-*•])\s+)"),
                                               QRegularExpression::MultilineOption);
        std::vector<Order> orders;
        addIfChanged(orders, form->state(), Setting::Introduction,
                     joined(linesIn(introduction->toPlainText()), paragraphBreak));
        addIfChanged(orders, form->state(), Setting::HouseRules,
                     joined(linesIn(rules->toPlainText().remove(bullet)), paragraphBreak));
        addIfChanged(orders, form->state(), Setting::Picture,
                     fromKeyboard(picture->text().trimmed()));
        form->playEach(orders, tr("Your words are in the post."));
    };
    form->open();
}

void askForLobby(const Workbench& bench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(bench, tr("The game's lobby"), tr("Use these settings"), 76);
    form->body().add(label(
        tr("Each set-up gives these from here on. An empty field means what it shows in grey.")));
    auto* rows = form->body().add(new QFormLayout);
    std::vector<Setting> settings(lobbySettings.begin(), lobbySettings.end());
    settings.push_back(Setting::Password);
    std::vector<const QLineEdit*> lines;
    for (const Setting setting : settings) {
        QLineEdit* line = field(qt(labelOf(setting)));
        line->setText(qt(form->state().arranged()[setting]));
        line->setPlaceholderText(qt(usualSetting(form->state(), setting)));
        rows->addRow(shortLabel(line->accessibleName()), lines.empty() ? firstControl(line) : line);
        lines.push_back(line);
    }
    form->body().add(
        label(tr("No public post shows the password. The campaign's file holds it."), Look::Muted));
    form->apply = [=] {
        std::vector<Order> orders;
        for (std::size_t index = 0; index < settings.size(); ++index) {
            addIfChanged(orders, form->state(), settings[index],
                         fromKeyboard(lines[index]->text().simplified()));
        }
        form->playEach(orders, tr("The set-up is changed."));
    };
    form->open();
}

void askForTeams(const Workbench& bench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(bench, tr("Teams"), tr("Set the teams"), 70);
    form->body().add(label(
        tr("A team's players fight in turn, from the top. The post gives each one's record.")));
    auto* first = new TeamFields(form->state(), Faction::First);
    auto* second = new TeamFields(form->state(), Faction::Second);
    second->findChild<QPlainTextEdit*>()->setProperty("firstControl", false);
    QHBoxLayout* sides = form->body().add(row({first, second}));
    sides->setSpacing(16);
    sides->setStretch(0, 1);
    sides->setStretch(1, 1);
    form->apply = [=] {
        std::vector<Order> orders;
        first->addOrders(orders);
        second->addOrders(orders);
        form->playEach(orders, tr("The teams are set."));
    };
    form->open();
}

void askForSolo(const Workbench& bench) {
    const auto tr = [](const char* text) { return OrderDialog::tr(text); };
    auto* form = new OrderDialog(bench, tr("Play solo"), tr("OK"));
    form->body().add(label(
        tr("The program declares a side's attacks and picks its Prizes, and says why. "
           "You fight each battle against Field of Glory II's own AI, and type in the result.")));
    const PerFaction<bool> was = form->state().arranged().playedByProgram;
    PerFaction<const QCheckBox*> boxes{};
    for (const Faction faction : factions) {
        boxes[faction] = form->body().add(checkBox(
            tr("The program plays %1").arg(qt(form->board()[faction].name)), was[faction]));
    }
    form->apply = [=] {
        const ProgramOrder order{
            {{boxes[Faction::First]->isChecked(), boxes[Faction::Second]->isChecked()}}};
        std::vector<Order> orders;
        for (const Faction faction : factions) {
            if (const std::string name =
                    playerWhenSolo(form->game(), faction, order.plays[faction]);
                order.plays[faction] != was[faction] && !name.empty()) {
                orders.emplace_back(PlayerOrder{faction, name});
            }
        }
        if (order.plays != was) {
            orders.emplace_back(order);
        }
        form->playEach(orders, {});
    };
    form->resize(form->minimumWidth(), form->heightForWidth(form->minimumWidth()));
    form->open();
}

} // namespace thorns::crown
