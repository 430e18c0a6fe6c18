#include "field_of_glory/editor/edit_session.hpp"

#include "core/refusal.hpp"

namespace thorns::field_of_glory {

void EditSession::edit(const std::function<void(Draft&)>& change, const void* source) {
    Draft next = draft();
    try {
        change(next);
    } catch (const Refusal& refusal) {
        refused(refusal.what());
        return;
    }
    dropSelectionUnlessIn(next);
    cursor_ += source != nullptr && source == source_ ? 0 : 1;
    if (saved_ >= cursor_) {
        saved_.reset();
    }
    versions_.erase(versions_.begin() + static_cast<std::ptrdiff_t>(cursor_), versions_.end());
    versions_.push_back(std::move(next));
    source_ = source;
    changed(source != nullptr ? Change::OfValue : Change::OfShape);
}

void EditSession::goTo(std::size_t version) {
    dropSelectionUnlessIn(versions_[version]);
    cursor_ = version;
    endStep();
    changed(Change::OfShape);
}

void EditSession::markSaved() {
    saved_ = cursor_;
    endStep();
}

void EditSession::dropSelectionUnlessIn(const Draft& next) {
    // Strongholds are known by their places in the list, which move when one comes or goes.
    if (next.all() != draft().all()) {
        selected_.reset();
    }
}

void EditSession::select(std::optional<StrongholdId> id) {
    selected_ = id;
    endStep();
    changed(Change::OfShape);
}

} // namespace thorns::field_of_glory
