#pragma once

#include <QTableWidget>

namespace thorns {

/// A table whose cells take every change at once, so that none waits in an open editor.
class CellTable : public QTableWidget {
public:
    struct Option {
        /// Empty for none.
        std::string id;
        QString name;
    };
    struct Field {
        enum class Kind : std::uint8_t { Number, Flag, Choice, Text };
        std::string key;
        QString heading;
        Kind kind{};
        int least = 0;
        int most = 0;
        std::vector<Option> options{};
        /// What a number that may be left out then shows. A text that has one may be left empty.
        QString unset{};
    };
    [[nodiscard]] static Field number(const char* key, const QString& heading, int least,
                                      int most) {
        return {key, heading, Field::Kind::Number, least, most};
    }
    [[nodiscard]] static Field choice(const char* key, const QString& heading,
                                      std::vector<Option> options) {
        return {key, heading, Field::Kind::Choice, 0, 0, std::move(options)};
    }

    CellTable(const QString& name, std::vector<Field> fields);

    [[nodiscard]] const Field& fieldAt(int column) const {
        return fields_[static_cast<std::size_t>(column)];
    }
    /// Appends a row of empty cells, and returns its place.
    int appendRow();
    /// The id of a choice.
    [[nodiscard]] std::string chosenAt(int row, int column) const;
    void chooseAt(int row, int column, const std::string& id);
    /// Each column as wide as its cells, and the widest text column takes the rest.
    void fitColumns();

private:
    class Editors;

    std::vector<Field> fields_;
};

} // namespace thorns
