#include "shell/desk/forum_desk.hpp"

#include "shell/desk/pictures_tab.hpp"

#include <QStackedWidget>

namespace thorns {

ForumDesk::ForumDesk(Document& document, const Services& services, PostChoice first,
                     QWidget* parent)
    : QDialog(parent), notice_(label({}, Look::Strong)),
      publisher_(document, services, *this,
                 [this](const QString& text) { notice_->setText(breakable(text)); }) {
    setWindowTitle(tr("Forum desk"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = new QStackedWidget;
    pages->addWidget(new PostsTab(document, publisher_, first));
    pages->addWidget(new PicturesTab(document, publisher_));

    QHBoxLayout* tabs =
        tabRow({tr("Posts"), tr("Pictures")}, [pages](int page) { pages->setCurrentIndex(page); });
    tabs->setStretch(0, 1);
    tabs->setStretch(1, 1);
    tabs->addStretch(7);

    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(16, 8, 16, 14);
    box->setSpacing(10);
    box->addLayout(tabs);
    box->addWidget(pages, 1);
    box->addLayout(row({notice_, button(tr("Close"), [this] { reject(); })}));
    connect(&document, &Document::postFormatChanged, notice_, &QLabel::clear);
    resize((parent->size() * 0.94).boundedTo({1400, 900}));
    focusFirstControl(this);
}

} // namespace thorns
