#pragma once

#include "shell/document/document.hpp"
#include "shell/map/map_painter.hpp"
#include "shell/map/picture_file.hpp"
#include "shell/services.hpp"

#include <QCoreApplication>

namespace thorns {

/// Takes posts, pictures and years out of the program, and says how that went.
class Publisher {
    Q_DECLARE_TR_FUNCTIONS(Publisher)

public:
    struct Picture {
        Drawing drawing;
        /// Follows the campaign's title in a file's name.
        QString name;
    };
    using Say = std::function<void(const QString&)>;

    /// File dialogs and the desk open over `parent`.
    Publisher(Document& document, const Services& services, QWidget& parent, Say say)
        : document_(document), services_(services), parent_(parent), say_(std::move(say)) {}

    /// Whose posts and maps these are. At first, the public's.
    [[nodiscard]] const Viewer& reader() const { return reader_; }
    void setReader(Viewer reader) { reader_ = std::move(reader); }
    [[nodiscard]] Publisher forReader(Viewer reader) const;

    /// In the campaign's format: copies it, or opens the desk for its several parts.
    void publish(PostKind kind = PostKind::Campaign,
                 std::optional<int> period = std::nullopt) const;
    void openDesk(PostKind kind = PostKind::Campaign,
                  std::optional<int> period = std::nullopt) const;
    void copy(const Post& post, const PostFormat& format, const QString& what) const;
    void savePost(const Post& post, const PostFormat& format, const QString& name) const;

    /// As formatted text, with plain text for a program that takes no other.
    void copyForMail(const Post& post) const;
    /// Each player's report as a page and map as a picture, in a new folder that has nothing else.
    void saveReports(int turn, const std::optional<HistoryEntry>& past) const;

    /// The post is shrunk until it fits one sheet of A4.
    void savePdf(const Post& post, const QString& name) const;

    [[nodiscard]] Picture mapPicture(const std::optional<HistoryEntry>& past) const;
    /// A player who has entered since `past` gets the present map, which has their land.
    [[nodiscard]] Picture reportPicture(const std::optional<HistoryEntry>& past) const;
    /// With the halos of `shown` or, if that has none, those of what is at stake now.
    [[nodiscard]] Picture optionsPicture(const MapMarks& shown = {}) const;
    [[nodiscard]] Picture chartPicture() const;
    [[nodiscard]] Picture finalePicture() const;
    void copyPicture(const Picture& picture) const;
    void savePicture(const Picture& picture, PictureKind kind) const;

    void savePeriod(int period) const;

private:
    /// Empty for the public.
    [[nodiscard]] QString readersName() const;
    /// Adds a warning, unless the reader is the public.
    void sayOfReader(const QString& text) const;
    /// Asks where, suggesting the campaign's title followed by `ending`.
    void saveFile(const QString& caption, const QString& ending, const QString& filter,
                  const std::function<QByteArray(const QString& path)>& contents) const;

    Document& document_;
    const Services& services_;
    QWidget& parent_;
    Say say_;
    Viewer reader_;
};

} // namespace thorns
