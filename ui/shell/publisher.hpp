#pragma once

#include "shell/document.hpp"
#include "shell/services.hpp"

#include <QCoreApplication>

namespace thorns {

class MapView;

/// Takes posts, pictures and years out of the program, and says how that went. It changes nothing.
class Publisher {
    Q_DECLARE_TR_FUNCTIONS(Publisher)

public:
    Publisher(const Document& document, const Services& services, MapView& map)
        : document_(document), services_(services), map_(map) {}

    /// Of the whole campaign, or of one year.
    [[nodiscard]] Post post(std::optional<int> year = std::nullopt) const;
    void copy(const Post& post) const;
    void copyMap() const;
    void saveMap() const;
    void saveYear(int year) const;

private:
    /// Asks where, suggesting the campaign's title followed by `ending`.
    void saveFile(const QString& caption, const QString& ending, const QString& filter,
                  const std::function<QByteArray()>& contents) const;

    const Document& document_;
    const Services& services_;
    MapView& map_;
};

} // namespace thorns
