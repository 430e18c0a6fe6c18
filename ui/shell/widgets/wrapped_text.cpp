#include "shell/widgets/wrapped_text.hpp"

#include <QFontMetrics>
#include <QHash>

#include <unordered_map>

namespace thorns {
namespace {

struct Wrapping {
    QString text;
    QString family;
    int lineHeight = 0;
    int letterWidth = 0;
    int weight = 0;
    int width = 0;
    bool operator==(const Wrapping&) const = default;
};

struct WrappingHash {
    std::size_t operator()(const Wrapping& it) const { return qHashMulti(0, it.text, it.width); }
};

} // namespace

int wrappedHeight(const QString& text, const QFont& font, int width) {
    static std::unordered_map<Wrapping, int, WrappingHash> heights;
    if (constexpr std::size_t most = 20'000; heights.size() > most) {
        heights.clear();
    }
    const QFontMetrics metrics(font);
    const auto [entry, isNew] = heights.try_emplace(
        {text, font.family(), metrics.height(), metrics.averageCharWidth(), font.weight(), width});
    if (isNew) {
        entry->second = metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
    }
    return entry->second;
}

} // namespace thorns
