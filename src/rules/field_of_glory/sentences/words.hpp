#pragma once

#include <string_view>

// The English by which a sentence says who won, as lists for Token::is.
namespace thorns::field_of_glory::word {

/// Need an opponent, or "was" in front: alone, "Bohemond routed" could mean either.
inline constexpr std::string_view beats =
    "beat beats beaten defeats defeated def routs routed crushes crushed smashes smashed destroys "
    "destroyed thrashes thrashed overcomes overcame overcome vanquishes vanquished bests bested "
    "edges edged downs downed trounces trounced hammers hammered overwhelms overwhelmed "
    "annihilates annihilated outfights outfought outplays outplayed breaks broke broken repels "
    "repelled repulses repulsed overruns overran overrun demolishes demolished slaughters "
    "slaughtered massacres massacred conquers conquered overpowers overpowered shatters shattered "
    "mauls mauled whips whipped stomps stomped outlasts outlasted thumps thumped batters "
    "battered clobbers clobbered wallops walloped flattens flattened obliterates obliterated "
    "decimates decimated humbles humbled subdues subdued topples toppled pips pipped drubs "
    "drubbed bt beating defeating routing";
inline constexpr std::string_view wins =
    "wins won winning triumphs triumphed prevails prevailed victorious";
inline constexpr std::string_view loses =
    "lose loses losing lost looses falls fell succumbs succumbed yields yielded surrenders "
    "surrendered concedes conceded resigns resigned";
inline constexpr std::string_view victory = "win victory triumph winner victor";
inline constexpr std::string_view defeat = "defeat loss loser";
inline constexpr std::string_view draw = "draw draws drew drawing drawn tie ties tied stalemate";
inline constexpr std::string_view passive = "was is were are got gets been";
inline constexpr std::string_view attacks = "attacks attacked attack attacking assaults invades";
inline constexpr std::string_view gains =
    "gains gained gaining gain takes took taking captures captured capturing "
    "claims claimed seizes seized";
/// Not "scores", which may count a tournament's points.
inline constexpr std::string_view inflicts =
    "inflicted inflicts inflicting caused causes causing dealt deals dealing kills killed";
inline constexpr std::string_view suffers =
    "incurred incurs incurring suffered suffers suffering sustained sustains "
    "lost loses losing took takes taking taken received";
/// An army's own losses, unless a verb says that it inflicted them.
inline constexpr std::string_view toll = "casualties losses loss routed broken";
inline constexpr std::string_view game =
    "game battle match fight struggle contest encounter affair engagement one";
inline constexpr std::string_view courtesy =
    "gg ggs wp ggwp thanks thank thx cheers congrats congratulations played luck";
inline constexpr std::string_view versus = "vs v versus";
inline constexpr std::string_view denial = "not never t cannot";
inline constexpr std::string_view doubt =
    "if unless would will ll might may could should must can almost nearly maybe perhaps probably "
    "hope hoping think guess predict prediction bet expect expects expected needs need wants "
    "hoped hopes wanted needed failed fails tried tries unable";
inline constexpr std::string_view sentenceEnd = ". ! ? =>";

} // namespace thorns::field_of_glory::word
