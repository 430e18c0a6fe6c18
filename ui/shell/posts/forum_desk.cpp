#include "shell/posts/forum_desk.hpp"

#include "shell/posts/pictures_tab.hpp"

#include "shell/qt_text.hpp"

#include <QStackedWidget>

namespace thorns {

ForumDesk::ForumDesk(Document& document, const Services& services, PostChoice first,
                     const Viewer& reader, QWidget* parent)
    : QDialog(parent), notice_(label({}, Look::Strong)),
      publisher_(document, services, *this,
                 [this](const QString& text) { notice_->setText(breakable(text)); }) {
    setWindowTitle(tr("Forum desk"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new QStackedWidget;
    publisher_.setReader(reader);
    auto* posts = new PostsTab(document, publisher_, first);
    auto* pictures = new PicturesTab(document, publisher_);
    pages->addWidget(posts);
    pages->addWidget(pictures);

    QHBoxLayout* tabs =
        tabRow({tr("Posts"), tr("Pictures")}, [pages](int page) { pages->setCurrentIndex(page); });
    tabs->setStretch(0, 1);
    tabs->setStretch(1, 1);
    tabs->addStretch(7);
    if (document.campaign().rules().hasSecrets()) {
        const Game& game = document.campaign().game();
        const std::vector<Viewer> viewers = viewersOf(game);
        QComboBox* choice = dropDown(tr("Reader"));
        for (const Viewer& viewer : viewers) {
            choice->addItem(qt(nameOf(game, viewer)));
        }
        choice->setCurrentIndex(
            static_cast<int>(std::ranges::find(viewers, reader) - viewers.begin()));
        choice->setMinimumContentsLength(24);
        connect(choice, &QComboBox::currentIndexChanged, this,
                [this, viewers, posts, pictures](int index) {
                    publisher_.setReader(viewers[static_cast<std::size_t>(index)]);
                    notice_->clear();
                    posts->refresh();
                    pictures->refresh();
                });
        tabs->insertSpacing(2, 24);
        tabs->insertWidget(3, shortLabel(tr("Reader: "), Look::Strong));
        tabs->insertWidget(4, choice);
    }

    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(16, 8, 16, 14);
    box->setSpacing(10);
    box->addLayout(tabs);
    box->addWidget(pages, 1);
    box->addLayout(row({notice_, button(tr("Close"), [this] { reject(); })}));
    connect(&document, &Document::postFormatChanged, notice_, &QLabel::clear);
    // By the main window's size, since a small dialog may have opened this.
    const QWidget* outermost = parent;
    while (outermost->parentWidget() != nullptr) {
        outermost = outermost->parentWidget();
    }
    resize((outermost->size() * 0.94).boundedTo({1400, 900}));
    focusFirstControl(this);
}

} // namespace thorns
