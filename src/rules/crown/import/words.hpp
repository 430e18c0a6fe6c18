#pragma once

#include <string_view>

// The English by which a sentence says who won, as lists for Token::is.
namespace thorns::crown::word {

/// Need an opponent, or "was" in front: alone, "Bohemond routed" could mean either.
inline constexpr std::string_view beats =
    "beat beats beaten defeats defeated def routs routed crushes crushed smashes smashed destroys "
    "destroyed thrashes thrashed overcomes overcame overcome vanquishes vanquished bests bested "
    "edges edged downs downed trounces trounced hammers hammered overwhelms overwhelmed "
    "annihilates annihilated outfights outfought outplays outplayed breaks broke broken repels "
    "repelled repulses repulsed overruns overran overrun demolishes demolished slaughters "
    "slaughtered massacres massacred conquers conquered overpowers overpowered shatters shattered "
    "mauls mauled whips whipped stomps stomped sees saw outlasts outlasted thumps thumped batters "
    "battered clobbers clobbered wallops walloped flattens flattened obliterates obliterated "
    "decimates decimated humbles humbled subdues subdued topples toppled pips pipped drubs "
    "drubbed";
inline constexpr std::string_view wins =
    "wins won winning triumphs triumphed prevails prevailed victorious";
inline constexpr std::string_view loses =
    "lose loses losing lost looses falls fell succumbs succumbed yields yielded surrenders "
    "surrendered concedes conceded resigns resigned";
inline constexpr std::string_view victory = "win victory triumph winner victor";
inline constexpr std::string_view defeat = "defeat loss loser";
inline constexpr std::string_view draw = "draw draws drew drawn tie ties tied stalemate";
inline constexpr std::string_view passive = "was is were are got gets been";
/// May stand between a subject and its verb.
inline constexpr std::string_view filler =
    "was is were are got gets been has have had the a an then finally again just now easily "
    "narrowly decisively soundly utterly heavily badly eventually completely emerges emerged army "
    "forces troops ' s % ) ] narrow decisive crushing close great big hard fought clear heavy "
    "another scores scored claims claimed takes took earns earned suffers suffered secures "
    "secured gains gained still admits admitted snatches snatched grabs grabbed";
/// These too, though after a verb they would change its sense.
inline constexpr std::string_view leadIn =
    "managed manages went goes came comes out on to with - ( [";
/// A name after one of these is not the subject of what follows.
inline constexpr std::string_view governs =
    "against by over with to from on for at attacks attacked attacking fights fought meets met "
    "faces faced plays played";
inline constexpr std::string_view versus = "vs v versus";
inline constexpr std::string_view someoneElse =
    "i we you he she they it who which whom somebody someone nobody neither either or opponent "
    "enemy rival foe says said reports reported thinks thought";
inline constexpr std::string_view denial = "not never t cannot";
inline constexpr std::string_view doubt =
    "if unless would will ll might may could should must can almost nearly maybe perhaps probably "
    "hope hoping think guess predict prediction bet expect expects expected needs need wants "
    "hoped hopes wanted needed failed fails tried tries unable";
inline constexpr std::string_view sentenceEnd = ". ! ? =>";

} // namespace thorns::crown::word
