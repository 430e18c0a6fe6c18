#include "storage/mail/step_digests.hpp"

#include "core/text/strings.hpp"
#include "storage/mail/moves_text.hpp"

#include <nlohmann/json.hpp>

namespace thorns::storage {

std::string StepDigests::of(const Campaign& campaign, std::size_t count) {
    if (!counted_ || count < *counted_) {
        hash_.reset();
        hash_.addData(QByteArray::fromStdString(joined(campaign.setUpOrders(), "\n")));
        counted_ = 0;
    }
    for (; *counted_ < count; ++*counted_) {
        const Step& step = campaign.steps()[*counted_];
        hash_.addData(QByteArray::fromStdString("\n" + step.order + Json(step.dice).dump()));
    }
    return hash_.result().left(digestBytes).toHex().toStdString();
}

} // namespace thorns::storage
