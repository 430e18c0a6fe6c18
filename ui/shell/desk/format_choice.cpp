#include "shell/desk/format_choice.hpp"

#include "shell/qt_text.hpp"
#include "shell/widgets/controls.hpp"

#include <QCoreApplication>

namespace thorns {

QComboBox* formatChoice(Document& document) {
    QComboBox* choice = dropDown(QCoreApplication::translate("ForumDesk", "Format"));
    for (const PostFormat& format : postFormats()) {
        choice->addItem(qt(format.name));
    }
    const auto follow = [&document, choice] {
        choice->setCurrentText(qt(document.campaign().postFormat().name));
    };
    follow();
    QObject::connect(&document, &Document::postFormatChanged, choice, follow);
    QObject::connect(choice, &QComboBox::activated, &document, [&document](int index) {
        document.setPostFormat(postFormats()[static_cast<std::size_t>(index)]);
    });
    return choice;
}

} // namespace thorns
