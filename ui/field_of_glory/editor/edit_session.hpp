#pragma once

#include "rules/field_of_glory/editing/draft.hpp"

#include <functional>

namespace thorns::field_of_glory {

/// A draft with its earlier and later versions, and what is selected in it.
class EditSession {
public:
    /// Whether a page must be built anew, or has made the change itself.
    enum class Change : std::uint8_t { OfValue, OfShape };

    explicit EditSession(Draft draft) : versions_{std::move(draft)} {}

    [[nodiscard]] const Draft& draft() const { return versions_[cursor_]; }

    /// Changes in a row from the same `source`, such as typing in one field, are one step of Undo
    /// and leave the page as it is. A refusal goes to `refused`.
    void edit(const std::function<void(Draft&)>& change, const void* source = nullptr);
    /// The next change starts a step of its own.
    void endStep() { source_ = nullptr; }

    [[nodiscard]] bool canUndo() const { return cursor_ > 0; }
    [[nodiscard]] bool canRedo() const { return cursor_ + 1 < versions_.size(); }
    void undo() { goTo(cursor_ - 1); }
    void redo() { goTo(cursor_ + 1); }

    [[nodiscard]] bool isSaved() const { return saved_ == cursor_; }
    void markSaved();

    [[nodiscard]] std::optional<StrongholdId> selected() const { return selected_; }
    void select(std::optional<StrongholdId> id);

    /// Who gets the Strongholds that are added.
    [[nodiscard]] Faction ownerInHand() const {
        const bool isThere = indexOf(inHand_) < draft().scenario.factions.values.size();
        return isThere || inHand_ == Faction::Neutral ? inHand_ : Faction::First;
    }
    void takeInHand(Faction owner) { inHand_ = owner; }

    std::function<void(Change)> changed;
    std::function<void(const std::string&)> refused;

private:
    void goTo(std::size_t version);
    void dropSelectionUnlessIn(const Draft& next);

    std::vector<Draft> versions_;
    std::size_t cursor_ = 0;
    std::optional<std::size_t> saved_ = 0;
    const void* source_ = nullptr;
    std::optional<StrongholdId> selected_;
    Faction inHand_ = Faction::First;
};

} // namespace thorns::field_of_glory
