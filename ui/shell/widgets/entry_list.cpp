#include "shell/widgets/entry_list.hpp"

#include "shell/fonts.hpp"
#include "shell/widgets/controls.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <utility>

namespace thorns {
namespace {

constexpr int detailRole = Qt::UserRole + 100;
constexpr QMargins entryPadding(8, 4, 6, 5);
constexpr int iconSide = 18;

/// Remembers its height, since a list measures every row whenever one is added.
struct MeasuredEntry : QListWidgetItem {
    using QListWidgetItem::QListWidgetItem;

    int measuredWidth = -1;
    int height = 0;
};

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        auto& entry = dynamic_cast<MeasuredEntry&>(*list_->item(index.row()));
        if (const int width = list_->viewport()->width();
            std::exchange(entry.measuredWidth, width) != width) {
            const Parts parts = partsOf(index, {0, 0, width, 0});
            entry.height = parts.detail.top() + parts.detail.height() + entryPadding.bottom();
        }
        return {1, entry.height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QPalette(list_->palette());
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver) && !isHeading(index);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette.link().color();
        painter->setPen(focused ? QPen(accent, 1, selected ? Qt::SolidLine : Qt::DotLine)
                                : QPen(Qt::NoPen));
        QColor wash = accent;
        wash.setAlpha(selected ? 48 : 18);
        painter->setBrush(selected || hovered ? QBrush(wash) : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        const Parts parts = partsOf(index, option.rect);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, parts.icon);
        painter->setFont(titleFont(index));
        painter->setPen(palette.color(QPalette::Active, QPalette::Text));
        painter->drawText(parts.title, Qt::TextWordWrap, breakable(index.data().toString()));
        painter->setFont(detailFont());
        painter->setPen(palette.color(QPalette::Active, QPalette::PlaceholderText));
        painter->drawText(parts.detail, Qt::TextWordWrap,
                          breakable(index.data(detailRole).toString()));
        painter->restore();
    }

private:
    struct Parts {
        QRect icon;
        QRect title;
        QRect detail;
    };

    static bool isHeading(const QModelIndex& index) { return index.flags() == Qt::NoItemFlags; }

    [[nodiscard]] QFont titleFont(const QModelIndex& index) const {
        return isHeading(index) ? displayFont(QFontInfo(list_->font()).pixelSize() + 4)
                                : list_->font();
    }

    [[nodiscard]] QFont detailFont() const {
        QFont font = list_->font();
        font.setPixelSize(QFontInfo(font).pixelSize() - 1);
        return font;
    }

    [[nodiscard]] Parts partsOf(const QModelIndex& index, const QRect& whole) const {
        const QRect inside = whole.marginsRemoved(entryPadding);
        const bool hasIcon = !index.data(Qt::DecorationRole).value<QIcon>().isNull();
        const int left = inside.left() + (hasIcon ? iconSide + 7 : 0);
        const int width = inside.right() - left;
        const auto heightOf = [&](const QString& text, const QFont& font) {
            return text.isEmpty()
                       ? 0
                       : QFontMetrics(font)
                             .boundingRect(0, 0, width, 0, Qt::TextWordWrap, breakable(text))
                             .height();
        };
        const QRect title(left, inside.top(), width,
                          heightOf(index.data().toString(), titleFont(index)));
        return {{inside.left(), inside.top(), iconSide, iconSide},
                title,
                {left, title.bottom() + 2, width,
                 heightOf(index.data(detailRole).toString(), detailFont())}};
    }

    QListWidget* list_;
};

} // namespace

EntryList::EntryList(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setItemDelegate(new EntryDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

QListWidgetItem* EntryList::addEntry(const QString& title, const QString& detail,
                                     const QIcon& icon) {
    auto* entry = new MeasuredEntry(icon, title);
    entry->setData(detailRole, detail);
    entry->setData(Qt::AccessibleDescriptionRole, detail);
    addItem(entry);
    return entry;
}

void EntryList::changeEntry(int place, const QString& title, const QString& detail,
                            const QIcon& icon) {
    auto& entry = dynamic_cast<MeasuredEntry&>(*item(place));
    entry.measuredWidth = -1;
    entry.setText(title);
    entry.setIcon(icon);
    entry.setData(detailRole, detail);
    entry.setData(Qt::AccessibleDescriptionRole, detail);
    scheduleDelayedItemsLayout();
    updateGeometry();
}

QString EntryList::detailOf(int place) const {
    return item(place)->data(detailRole).toString();
}

void EntryList::addHeading(const QString& text) {
    auto* heading = new MeasuredEntry(text);
    heading->setFlags(Qt::NoItemFlags);
    addItem(heading);
}

void EntryList::fitToEntries(int most) {
    fittedEntries_ = most;
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(count() > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    updateGeometry();
}

QSize EntryList::sizeHint() const {
    if (fittedEntries_ == 0) {
        return QListWidget::sizeHint();
    }
    int tall = 2 * frameWidth();
    for (int index = 0; index < std::min(count(), fittedEntries_); ++index) {
        tall += sizeHintForRow(index);
    }
    return {QListWidget::minimumSizeHint().width(), tall};
}

QSize EntryList::minimumSizeHint() const {
    return fittedEntries_ == 0 ? QListWidget::minimumSizeHint() : sizeHint();
}

void EntryList::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool arrow = event->key() == Qt::Key_Down || event->key() == Qt::Key_Up;
    if ((enter || arrow) && selectedItems().isEmpty() && count() > 0) {
        setCurrentRow(std::max(currentRow(), 0), QItemSelectionModel::ClearAndSelect);
    } else if (enter) {
        Q_EMIT confirmed();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

bool EntryList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverEnter) {
        Q_EMIT pointedAt(
            indexAt(dynamic_cast<const QHoverEvent&>(*event).position().toPoint()).row());
    } else if (event->type() == QEvent::Leave) {
        Q_EMIT pointedAt(-1);
    }
    return QListWidget::viewportEvent(event);
}

void EntryList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    // Entries wrap, so a new width means new heights.
    if (event->size().width() != event->oldSize().width()) {
        doItemsLayout();
        // That can bring the scroll bar in, and so change the width once more.
        scheduleDelayedItemsLayout();
        updateGeometry();
    }
}

} // namespace thorns
