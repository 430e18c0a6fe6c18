#pragma once

#include <QListWidget>

namespace thorns {

/// A list whose entries have a title and, under it, a line or two of detail.
class EntryList : public QListWidget {
    Q_OBJECT

public:
    explicit EntryList(const QString& accessibleName);

    QListWidgetItem* addEntry(const QString& title, const QString& detail, const QIcon& icon = {});
    void changeEntry(int place, const QString& title, const QString& detail, const QIcon& icon);
    [[nodiscard]] QString detailOf(int place) const;
    /// A row that cannot be selected.
    void addHeading(const QString& text);
    /// Makes the list as tall as its entries, and lets it scroll beyond this many.
    void fitToEntries(int most);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// Enter was pressed on an entry that was already selected.
    void confirmed();
    /// The pointer is over this row, or has left for -1.
    void pointedAt(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int fittedEntries_ = 0;
};

} // namespace thorns
