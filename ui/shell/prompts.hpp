#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace thorns {

/// The only questions that block the window. Tests answer them without a dialog.
struct Prompts {
    struct File {
        QString caption;
        /// A folder, or the file that is suggested.
        QString start;
        QString filter;
    };
    enum class Unsaved : std::uint8_t { SaveAs, Discard, Cancel };

    /// These two give an empty path if the user cancels.
    std::function<QString(QWidget*, const File&)> fileToOpen;
    std::function<QString(QWidget*, const File&)> fileToSave;
    std::function<Unsaved(QWidget*, const QString& question)> aboutUnsavedWork;
    /// The same for a folder.
    std::function<QString(QWidget*, const File&)> folderToSaveIn{};

    /// Asks fileToSave, and adds the suggested ending to a name without one, such as "turn 1.2".
    [[nodiscard]] QString pathToSave(QWidget* parent, File file) const;
};

[[nodiscard]] Prompts dialogPrompts();

} // namespace thorns
