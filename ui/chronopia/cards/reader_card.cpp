#include "chronopia/cards/cards.hpp"
#include "rules/chronopia/record/secrets.hpp"

namespace thorns::chronopia {
namespace {

class ReaderCard : public Panel {
public:
    explicit ReaderCard(const Workbench& workbench) : Panel(workbench) {
        const Viewer viewer = workbench.document.viewer();
        const PlayerId reader = readerFor(*state().scenario, viewer).value();
        const bool isPlayer = reader != thePublic;
        addHeading(isPlayer ? std::optional(reader) : std::nullopt,
                   isPlayer ? tr("What %1 know").arg(qt(state().the(reader)))
                            : tr("What the public knows"));
        add(label(tr("The window shows nothing else, so a player may look over your shoulder.")));
        if (isPlayer) {
            const Publisher theirs = workbench.publisher.forReader(viewer);
            const std::optional<int> turn = workbench.document.campaign().usualPostPeriod();
            add(row({button(tr("Copy their report"),
                            [theirs, turn, &workbench] {
                                theirs.copyForMail(workbench.document.post(*findPostFormat("text"),
                                                                           PostKind::Campaign, turn,
                                                                           theirs.reader()));
                            }),
                     button(tr("Copy their map"),
                            [theirs] { theirs.copyPicture(theirs.mapPicture(std::nullopt)); })}));
            add(button(tr("Read or save their report…"),
                       [theirs, turn] { theirs.openDesk(PostKind::Campaign, turn); }));
        }
        add(firstControl(button(
            tr("Back to the referee's view"),
            [&workbench] { workbench.document.viewAs(Viewer::referee()); }, Look::Primary)));
    }
};

} // namespace

QWidget* readerCard(const Workbench& workbench) {
    return new ReaderCard(workbench);
}

} // namespace thorns::chronopia
