#include "core/text/strings.hpp"
#include "field_of_glory/editor/editor_page.hpp"
#include "shell/qt_text.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace thorns::field_of_glory {

QStringList orderRuleNames() {
    return {EditorPage::tr("Widest victory first"), EditorPage::tr("Fewest Shields first"),
            EditorPage::tr("The first goes last")};
}

void addRoundRules(EditorPage& page) {
    const auto rules = [](Draft& draft) -> RoundRules& { return *draft.scenario.rounds; };
    page.addRow(
        page.number(EditorPage::tr("Rounds"), partOf(rules, &RoundRules::count), 1, mostYears));
    page.addRow(page.number(EditorPage::tr("Attacks in a round"),
                            partOf(rules, &RoundRules::attacks), 1, RoundRules::mostAttacks));
    page.addRow(page.choice(EditorPage::tr("Order of a round"), orderRuleNames(),
                            static_cast<int>(page.draft().scenario.rounds->order),
                            [rules](Draft& draft, int index) {
                                rules(draft).order = static_cast<RoundRules::Order>(index);
                            }));
    page.addRow(page.number(EditorPage::tr("Strongholds dealt to each"),
                            partOf(rules, &RoundRules::deal), 0, mostStrongholds / 2));
    QLineEdit* counters = field(EditorPage::tr("Counters"));
    counters->setText(qt(joined(page.draft().scenario.counters, ", ")));
    counters->setPlaceholderText(EditorPage::tr("Such as: Gold, Fleets"));
    QObject::connect(counters, &QLineEdit::textEdited, &page, [&page, counters] {
        page.session().edit(
            [&](Draft& draft) { draft.setCounters(fromKeyboard(counters->text().simplified())); },
            counters);
    });
    page.addRow(counters);
}

QWidget* regionsPage(EditSession& session) {
    auto* page = new EditorPage(session);
    page->add(label(EditorPage::tr("Whoever holds a whole region gets its bonus in points. To put "
                                   "a Stronghold into one, click it on the map."),
                    Look::Muted));
    for (std::size_t index = 0; index < page->draft().scenario.regions.size(); ++index) {
        const auto region = [index](Draft& draft) -> Region& {
            return draft.scenario.regions[index];
        };
        const QString which = EditorPage::tr("Region %1").arg(index + 1);
        QLineEdit* name =
            page->nameAndId(EditorPage::tr("%1: Name").arg(which), partOf(region, &Region::name),
                            partOf(region, &Region::id));
        // One that has just been added is still to be named.
        if (name->text() == which) {
            firstControl(name)->selectAll();
        }
        QPushButton* remove = page->action(
            EditorPage::tr("Remove"), [index](Draft& draft) { draft.removeRegion(index); },
            Look::Link);
        remove->setAccessibleName(EditorPage::tr("%1: Remove").arg(which));
        page->add(row({name, shortLabel(EditorPage::tr("Bonus")),
                       page->number(EditorPage::tr("%1: Bonus").arg(which),
                                    partOf(region, &Region::bonus), 0, greatestBonus),
                       remove}));
    }
    page->add(row({page->action(EditorPage::tr("Add a region"), &Draft::addRegion), nullptr}));
    return page;
}

} // namespace thorns::field_of_glory
