#pragma once

#include "shell/document/document.hpp"

namespace thorns {

/// A copy in the program's own folder of a campaign that is in no file, in case the program is
/// ended before it can ask.
class RescueCopy {
public:
    explicit RescueCopy(QString folder) : folder_(std::move(folder)) {}

    /// Keeps the copy up to date, and removes it once the campaign is safe or has been left.
    void follow(const Document* document);
    /// The copies that earlier runs left, the oldest first.
    [[nodiscard]] QStringList leftOver() const;

private:
    QString folder_;
    /// Empty while there is no copy.
    QString path_;
};

} // namespace thorns
