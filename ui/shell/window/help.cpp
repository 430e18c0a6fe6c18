#include "shell/window/help.hpp"

#include "shell/map/symbols.hpp"
#include "shell/widgets/controls.hpp"

#include <QDialog>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>

namespace thorns {
namespace {

/// Qt sets Markdown very tightly.
void addSpacing(const QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextTable* table = cursor.currentTable()) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(QGuiApplication::palette().mid());
            table->setFormat(format);
        } else if (block.text() == QChar(QChar::ObjectReplacementCharacter)) {
            // A screenshot is of no use beside the window itself, and is not built in.
            cursor.deleteChar();
        } else {
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 18 : 4);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
        }
    }
}

QString whereLicencesAre() {
    const QDir program(QCoreApplication::applicationDirPath());
    const auto shown = [&](const char* path) {
        return QDir::toNativeSeparators(
            QDir::cleanPath(program.filePath(QString::fromLatin1(path))));
    };
#if defined(Q_OS_WIN)
    return Help::tr(
               "The licences are in the folder %1. Its README.txt says how to get Qt's source, "
               "and how to use a Qt of your own.")
        .arg(shown("doc/licences"));
#elif defined(Q_OS_MACOS)
    return Help::tr("The licences are in the folder %1.").arg(shown("../Resources"));
#else
    return Help::tr("The licences are in the folder %1 once the program is installed. The LGPL is "
                    "in /usr/share/common-licenses.")
        .arg(shown("../share/doc/crown-of-thorns"));
#endif
}

} // namespace

void Help::showPage(QWidget* window, const QString& file) {
    const QString name = QStringLiteral("help");
    auto* browser = window->findChild<QTextBrowser*>(name);
    if (browser == nullptr) {
        auto* dialog = new QDialog(window);
        dialog->setWindowTitle(tr("Help"));
        dialog->resize(QSize(780, 640).boundedTo(window->size()));
        browser = new QTextBrowser;
        browser->setObjectName(name);
        browser->setAccessibleName(tr("Help"));
        browser->document()->setDocumentMargin(18);
        QObject::connect(browser, &QTextBrowser::sourceChanged, browser,
                         [browser] { addSpacing(*browser->document()); });
        auto* box = new QVBoxLayout(dialog);
        box->addWidget(browser);
        box->addLayout(row({nullptr, button(tr("Close"), [dialog] { dialog->close(); })}));
    }
    browser->setSource(QUrl(QStringLiteral("qrc:/docs/") + file));
    browser->window()->show();
    browser->window()->activateWindow();
}

void Help::showAbout(QWidget* window, const QStringList& introductions) {
    auto* box = new QMessageBox(window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About"));
    box->setIconPixmap(programPicture(72));
    box->setText(
        QStringLiteral("<h3>%1 %2</h3>")
            .arg(QGuiApplication::applicationDisplayName(), QStringLiteral(THORNS_VERSION)));
    box->setInformativeText(
        (introductions +
         QStringList{tr("Maps are drawn from Natural Earth's public-domain data. The lettering is "
                        "Vollkorn by Friedrich Althausen, under the SIL Open Font License."),
                     tr("Free software under the MIT licence. It is built with Qt, which is "
                        "copyright The Qt Company and others, and used under the GNU LGPL 3."),
                     whereLicencesAre()})
            .join(QStringLiteral("\n\n")));
    box->open();
}

} // namespace thorns
