#include "shell/posts/format_choice.hpp"

#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

bool isFileFormat(const PostFormat& format) {
    return format.medium == PostFormat::Medium::Page ||
           format.medium == PostFormat::Medium::Spreadsheet;
}

const PostFormat& chosenFormat(const QComboBox& choice) {
    return *findPostFormat(choice.currentData().toString().toStdString());
}

QComboBox* formatChoice(Document& document, bool filesToo) {
    QComboBox* choice = dropDown(QCoreApplication::translate("ForumDesk", "Format"));
    for (const PostFormat& format : postFormats()) {
        if (filesToo || !isFileFormat(format)) {
            choice->addItem(qt(format.name), qt(format.id));
        }
    }
    const auto follow = [&document, choice] {
        choice->setCurrentText(qt(document.campaign().postFormat().name));
    };
    follow();
    QObject::connect(&document, &Document::postFormatChanged, choice, follow);
    QObject::connect(choice, &QComboBox::activated, &document, [&document, choice] {
        if (!isFileFormat(chosenFormat(*choice))) {
            document.setPostFormat(chosenFormat(*choice));
        }
    });
    return choice;
}

} // namespace thorns
