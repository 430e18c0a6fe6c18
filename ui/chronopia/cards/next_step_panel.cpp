#include "chronopia/cards/next_step_panel.hpp"

#include "chronopia/cards/cards.hpp"
#include "core/overloaded.hpp"
#include "core/text/strings.hpp"
#include "core/text/wording.hpp"
#include "rules/chronopia/play/armies/regrouping.hpp"
#include "rules/chronopia/play/battle/retreat.hpp"
#include "rules/chronopia/play/checklist.hpp"
#include "rules/chronopia/record/chronicle.hpp"
#include "rules/chronopia/record/secrets.hpp"
#include "shell/widgets/name_track.hpp"

namespace thorns::chronopia {

NextStepPanel::NextStepPanel(const Workbench& workbench) : Panel(workbench, Look::Plain) {
    setAccessibleName(tr("Next step"));
    const std::optional<HistoryEntry>& past = workbench.document.past();
    if (past || workbench.document.viewer() != Viewer::referee()) {
        past ? addPast(*past) : (void)add(readerCard(workbench));
        const auto explain = [&workbench](std::size_t /*clicked*/) {
            workbench.map.refuse(
                workbench.document.past()
                    ? tr("The past cannot be changed here. Go back to the present to play.")
                    : tr("Orders are entered in the referee's view."));
        };
        onPlaceClick(explain);
        onCounterClick(explain);
        return;
    }
    if (state().phase != Phase::Over) {
        addTrack();
    }
    card_ = add(new Slot);
    select(firstSelection());
    addLatest();
    onPlaceClick([this](std::size_t place) { clickHex(static_cast<HexId>(place)); });
    onCounterClick([this](std::size_t counter) { clickArmy(state().armies[counter]); });
    connect(&workbench.map, &MapView::groundClicked, this, [this] {
        if (isVisible()) {
            select({});
        }
    });
}

void NextStepPanel::addTrack() {
    constexpr auto phases = static_cast<int>(indexOf(Phase::Spending)) + 1;
    const auto present = static_cast<int>(indexOf(state().phase));
    QStringList names{tr("Income")};
    for (int phase = 1; phase < phases; ++phase) {
        names << qt(capitalised(phaseWords[static_cast<std::size_t>(phase)]));
    }
    auto* track = add(new Column);
    track->box().setSpacing(3);
    track->add(label((present == 0 ? tr("Before turn %1 of %2") : tr("Turn %1 of %2"))
                         .arg(state().turn)
                         .arg(state()[Number::Turns]),
                     Look::Muted));
    track->add(new NameTrack(names, present > 0 ? std::optional(present) : std::nullopt));
}

void NextStepPanel::addLatest() {
    std::vector<std::string> lines;
    for (const LogLine& line : game().log().lines) {
        lines.push_back(line.text);
    }
    constexpr std::size_t mostLines = 8;
    if (lines.size() > mostLines) {
        lines.erase(lines.begin(), lines.end() - (mostLines - 1));
        lines.insert(lines.begin(),
                     tr("… and before this, more that the history has.").toStdString());
    }
    if (!lines.empty() && state().phase != Phase::Over) {
        addAccount(tr("What just happened"), {joined(lines, "\n")}, Look::Inset);
    }
}

void NextStepPanel::addPast(const HistoryEntry& entry) {
    const std::vector<LogLine>& written = game().log().lines;
    std::vector<std::string> lines{entry.kind == HistoryEntry::Kind::Start
                                       ? state().scenario->credit
                                       : tr("Nothing that this reader may know.").toStdString()};
    if (entry.kind != HistoryEntry::Kind::Start) {
        const std::vector<Passage> passages = passagesOf(
            game(), readerFor(*state().scenario, workbench().document.viewer()), entry.period);
        const auto passage = std::ranges::find(
            passages, (game().endsTurn() ? written.back() : written.front()).chapter,
            &Passage::chapter);
        lines = passage == passages.end() ? lines : passage->lines;
    }
    addAccount(qt(entry.title), lines, Look::Card);
    if (entry.kind != HistoryEntry::Kind::Start) {
        addCorrectionLink();
    }
    if (entry.kind == HistoryEntry::Kind::PeriodEnd) {
        addTurnLinks(entry.period);
    }
}

Selection NextStepPanel::firstSelection() const {
    const Campaign& campaign = workbench().document.campaign();
    const std::optional<HexId> lastMeeting =
        game().log().lines.empty() ? std::nullopt : game().log().lines.front().chapter.hex;
    if (state().meetings.size() == 1) {
        return state().meetings.front().hex;
    }
    if (lastMeeting && state().meetingIn(*lastMeeting) != nullptr && game().before() != nullptr &&
        game().before()->state().phase == Phase::Battles) {
        return *lastMeeting;
    }
    if (state().phase != Phase::Spending || !campaign.canUndo() ||
        campaign.steps()[campaign.cursor() - 1].corrected) {
        return {};
    }
    return std::visit(Overloaded{[](const ImprovementOrder& it) -> Selection { return it.hex; },
                                 [](const RecruitOrder& it) {
                                     return std::visit(
                                         [](auto where) -> Selection { return where; }, it.where);
                                 },
                                 [this](const auto& it) -> Selection {
                                     if constexpr (requires { it.unit; }) {
                                         return state().armyOf(it.unit).id;
                                     }
                                     return {};
                                 }},
                      parseOrder(*state().scenario, campaign.steps()[campaign.cursor() - 1].order));
}

void NextStepPanel::select(Selection selection) {
    const bool wasShown = card_->content() != nullptr;
    selection_ = state().errand ? Selection{} : selection;
    card_->fill(cardOfSelection());
    markSelection();
    if (wasShown) {
        focusFirstControl(card_->content());
    }
}

QWidget* NextStepPanel::cardOfSelection() {
    const Select change = [this](Selection selection) { select(selection); };
    if (std::holds_alternative<std::monostate>(selection_)) {
        return state().errand ? errandCard(workbench()) : checklistCard(workbench(), change);
    }
    auto* both = new Column;
    both->box().setSpacing(4);
    QHBoxLayout* links =
        both->add(row({firstControl(button(
                           tr("‹ Back to the checklist"), [change] { change({}); }, Look::Link)),
                       nullptr}));
    if (!whyNotDone(state()) && state().phase != Phase::Over) {
        links->addWidget(button(
            doneText(state()), [this] { play(Closing::Done); }, Look::Link));
    }
    if (const auto* army = std::get_if<ArmyId>(&selection_)) {
        both->add(armyCard(workbench(), *army, change));
    } else if (const Meeting* meeting = state().meetingIn(std::get<HexId>(selection_))) {
        both->add(meetingCard(workbench(), *meeting));
    } else {
        both->add(hexCard(workbench(), std::get<HexId>(selection_), change));
    }
    return both;
}

const Army* NextStepPanel::mover() const {
    const auto* id = std::get_if<ArmyId>(&selection_);
    return id != nullptr && state().phase == Phase::Movement && !state()[*id].cameFrom
               ? &state()[*id]
               : nullptr;
}

void NextStepPanel::markSelection() const {
    MapMarks marks;
    Hexes glowing;
    std::optional<HexId> focus = state().errand ? std::optional(state().errand->hex) : std::nullopt;
    if (const auto* id = std::get_if<ArmyId>(&selection_)) {
        const Army& army = state()[*id];
        focus = army.hex;
        marks.chosenCounters = {static_cast<std::size_t>(&army - state().armies.data())};
        if (state().phase != Phase::Spending) {
            glowing = state().phase == Phase::Movement ? reachOf(state(), army)
                                                       : waysToRejoin(state(), army);
        }
    } else if (const auto* hex = std::get_if<HexId>(&selection_)) {
        focus = *hex;
        if (const Meeting* meeting = state().meetingIn(*hex);
            meeting != nullptr && meeting->stage == Meeting::Stage::Retreat) {
            glowing = waysOut(state(), *meeting->leaving, *hex);
        }
    } else {
        std::ranges::transform(state().meetings, std::back_inserter(glowing), &Meeting::hex);
    }
    for (const HexId hex : glowing) {
        marks.glowing.push_back(indexOf(hex));
    }
    if (focus) {
        marks.chosen = marks.chosenCounters.empty() ? std::vector{indexOf(*focus)} : marks.chosen;
        workbench().map.bringIntoView(indexOf(*focus));
    }
    workbench().map.mark(std::move(marks));
}

void NextStepPanel::clickHex(HexId hex) {
    const auto* chosen = std::get_if<HexId>(&selection_);
    const Meeting* meeting = chosen != nullptr ? state().meetingIn(*chosen) : nullptr;
    if (state().errand) {
        workbench().map.refuse(qt(whatComesNext(state())));
    } else if (const Army* army = mover(); army != nullptr && army->hex != hex) {
        play(MoveOrder{army->id, hex});
    } else if (meeting != nullptr && meeting->stage == Meeting::Stage::Retreat && hex != *chosen &&
               state().meetingIn(hex) == nullptr) {
        play(RetreatOrder{*chosen, hex});
    } else {
        select(hex);
    }
}

void NextStepPanel::clickArmy(const Army& army) {
    const Army* moving = mover();
    const std::vector<std::size_t>& glowing = workbench().map.marks().glowing;
    const bool isWay = std::ranges::count(glowing, indexOf(army.hex)) > 0 &&
                       (moving != nullptr ? moving->id.player != army.id.player
                                          : std::holds_alternative<HexId>(selection_));
    if (state().errand || isWay ||
        (state().meetingIn(army.hex) != nullptr && selection_ != Selection(army.hex))) {
        clickHex(army.hex);
    } else {
        select(selection_ == Selection(army.id) ? Selection{} : army.id);
    }
}

} // namespace thorns::chronopia
