/** The words of the game and of these pages, in the order of the alphabet. */

/**
 * @typedef {object} Term
 * @property {string} name
 * @property {string} meaning
 * @property {string} pattern a regular expression for the ways in which it is written
 */

/** @type {(name: string, meaning: string, pattern?: string) => Term} */
const term = (name, meaning, pattern = `${name}s?`) => ({ name, meaning, pattern });

export const TERMS = [
  term(
    "All-in",
    "With every chip in the pot. You bet no more, and can win only as much from each player as you put in.",
  ),
  term("Ante", "The small amount that every player puts in the pot before the deal."),
  term(
    "Big bet",
    "The size of a bet from fifth street on. Wins and losses are counted in big bets, so that different stakes compare.",
  ),
  term(
    "Bluff",
    "A bet with a hand that is probably worse, made to get a better one to fold.",
    "bluff(?:s|ed|ing)?",
  ),
  term("Bluff-catcher", "A hand that wins only if the bettor is bluffing."),
  term("Blunder", "A decision that the coach reckons gave up a big bet or more."),
  term("Board", "A player's face-up cards."),
  term(
    "Brick",
    "A card that doesn't help: a high one, or one that pairs a card already held.",
    "brick(?:s|ed|ing)?",
  ),
  term(
    "Bring-in",
    "The small forced bet that starts the betting, and the player who makes it. In Razz, that is whoever shows the highest card.",
    "bring-ins?|br(?:ings?|ought) (?:it )?in",
  ),
  term("Buy-in", "The chips that you take to a table, or the price of entering a tournament."),
  term("Call", "To match the bet, and so stay in the hand."),
  term(
    "Cap",
    "The most bets allowed on one street: usually a bet and three raises.",
    "cap(?:ped)?",
  ),
  term("Catch", "To be dealt a card, after the first three.", "catch(?:es|ing)?|caught"),
  term("Check", "To stay in without betting. You can only when nobody has bet on this street."),
  term(
    "Combination",
    "One way to hold a hand, counting suits. There are 16 of ace-two, but only 6 of a pair.",
    "combinations?|combos?",
  ),
  term(
    "Common card",
    "One face-up card that everyone shares, dealt on seventh street if the deck runs short.",
  ),
  term(
    "Complete",
    "To raise the bring-in to a full small bet. It counts as the street's first bet.",
    "complet(?:e|es|ed|ing|ion)",
  ),
  term(
    "Dead card",
    "A card that you have seen in another hand, folded or not, so that it can't come to you.",
    "dead(?: cards?)?",
  ),
  term(
    "Defend",
    "To call or raise as the bring-in, after someone has completed.",
    "defend(?:s|ed|ing)?",
  ),
  term("Door card", "A player's first face-up card.", "door(?: card)?s?"),
  term(
    "Down cards",
    "The cards that only you see: your first two and your last. Also called hole cards, or cards in the hole.",
    "(?:down|hole) cards?|in the hole",
  ),
  term("Draw", "A hand that needs more cards. 7-4-2-A is a draw to a seven.", "draw(?:s|ing)?"),
  term("Drawing dead", "Unable to win, whatever cards come."),
  term("Equilibrium", "A pair of strategies in which neither player can gain by changing theirs."),
  term(
    "Equity",
    "Your share of the pot if nobody folded: how often you would win, with ties shared.",
    "equit(?:y|ies)",
  ),
  term(
    "Expected value",
    "What an action wins or loses on average, over all the cards that may be held or come.",
    "expected values?|EV",
  ),
  term(
    "Exploitability",
    "How much a perfect opponent could win from a strategy. At zero, it can't be beaten.",
    "exploitab(?:ility|le)",
  ),
  term(
    "First in",
    "The first to put chips in by choice: everyone since the bring-in has folded.",
    "first in",
  ),
  term("Fold", "To give up the hand, and whatever you have put in the pot."),
  term("Heads-up", "With only two players.", "heads[- ]up"),
  term(
    "Limit",
    "Betting in fixed sizes: the small bet on third and fourth street, and the big bet after.",
    "fixed[- ]limit|limit(?= betting| Razz)",
  ),
  term("Limp", "To call the bring-in, when you could complete.", "limp(?:s|ed|ing|ers?)?"),
  term(
    "Live card",
    "A card that you have not seen, so that it may still come. A hand is live when the cards that it needs are.",
    "live(?! game| table)(?: cards?)?",
  ),
  term(
    "Low",
    "Your five lowest cards of different ranks, named from the top: 8-6-4-2-A is an eight-six, or an eight low.",
    "(?:best|made|five|six|seven|eight|nine|ten|jack|queen|king) lows?",
  ),
  term(
    "Made hand",
    "Five different low cards: a hand that needs no more help.",
    "made (?:hand|five|six|seven|eight|nine|ten)s?",
  ),
  term(
    "Margin",
    "How far off a figure from a sample may be. The true one is within it 19 times in 20.",
  ),
  term("Muck", "To give up your cards without showing them.", "muck(?:s|ed)?"),
  term("Outs", "The cards still unseen that would give you the hand that you need.", "outs"),
  term("Pot", "All the chips bet so far in the hand, which its winner takes."),
  term("Pot-limit", "Betting in which you choose the size, up to the size of the pot."),
  term(
    "Price",
    "What a call costs, next to what it can win. Calling 20 to win 80 must win one time in five. Also called pot odds.",
    "price|pot odds",
  ),
  term(
    "Raise",
    "To make the bet bigger, so that the others must pay more or fold.",
    "(?:re-?)?raises?",
  ),
  term("Rake", "The part of a pot that a casino or a poker site keeps."),
  term(
    "Range",
    "All the hands that a player may hold, given their up cards and how they have played.",
  ),
  term("Rebuy", "To buy more chips after losing all of yours."),
  term(
    "Rough",
    "With high cards under the top one. 8-7-6-4-2 is a rough eight.",
    "rough(?:er|est)?",
  ),
  term("Semi-bluff", "A bet with a hand that is probably worse now, but can still improve to win."),
  term(
    "Showdown",
    "The end of a hand, when those who are left show their cards and the best low wins.",
  ),
  term(
    "Side pot",
    "The bets that an all-in player could not match. Only those who made them can win it.",
  ),
  term("Small bet", "The size of a bet on third and fourth street."),
  term(
    "Smooth",
    "With very low cards under the top one. 8-4-3-2-A is a smooth eight.",
    "smooth(?:er|est)?",
  ),
  term("Solver", "A program that works out how two perfect players would play a spot."),
  term("Spot", "One moment of a hand: the cards in view, the pot and the betting so far."),
  term("Stack", "The chips that a player has at the table."),
  term(
    "Steal",
    "To complete with a low door card and poor down cards, hoping that the high cards left will fold.",
    "steal(?:s|ing)?",
  ),
  term(
    "Street",
    "A deal and its round of betting, named for how many cards you then hold: from third street to seventh.",
    "(?:(?:third|fourth|fifth|sixth|seventh)[- ])?streets?",
  ),
  term(
    "Three-card eight",
    "A starting hand of three different ranks, none above an eight. A three-card seven has none above a seven, and so on.",
    "three-card (?:three|four|five|six|seven|eight|nine|ten)s?",
  ),
  term("Time bank", "Spare seconds, used once the time for a decision has run out."),
  term("Up cards", "The cards that everyone sees: your third to your sixth.", "up cards?"),
  term(
    "Value bet",
    "A bet with a hand that is probably best, made to be called by a worse one.",
    "value bets?|for value",
  ),
  term(
    "VPIP",
    "How often a player chooses to put chips in on third street. The ante and the bring-in don't count.",
  ),
  term("Wheel", "5-4-3-2-A, the best hand in Razz."),
];
