#include "shell/desk/forum_desk.hpp"

#include "shell/desk/pictures_tab.hpp"

#include <QButtonGroup>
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

    QHBoxLayout* tabs = row({});
    auto* group = new QButtonGroup(this);
    for (const QString& name : {tr("Posts"), tr("Pictures")}) {
        const int page = tabs->count();
        QPushButton* tab = button(
            name, [pages, page] { pages->setCurrentIndex(page); }, Look::Tab);
        tab->setCheckable(true);
        tab->setChecked(page == 0);
        tab->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 16);
        group->addButton(tab);
        tabs->addWidget(tab);
    }
    tabs->addStretch();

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
