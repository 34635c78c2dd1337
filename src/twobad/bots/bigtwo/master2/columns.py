"""The columns of version 2's features. Each row begins with the common ones, so that training can start
from version 1's weights. A chance runs from 0 to 64.
"""

from twobad.bots.bigtwo.features import columns as common
from twobad.bots.columns import Columns

# The unseen cards are cut into bands from the top down, and each of these is where one ends.
BAND_ENDS = (1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 51)
PAIR_ENDS = (1, 2, 3, 5, 8, 13)  # the same for the ranks in which a pair is unseen
BANDS, PAIR_BANDS = len(BAND_ENDS), len(PAIR_ENDS)

# The opponent model's inputs, for one opponent. The rows of BANDS give a share of each band.
EVIDENCE = Columns()
EVIDENCE.include("", common.OPPONENT)
JUMPED = EVIDENCE.add("jumped", "they played a single above these, where one of these would have done", BANDS)
DECLINED = EVIDENCE.add("declined", "they passed on a single that these beat", BANDS)
LAST_SKIPPED = EVIDENCE.add("last_skipped", "either of those, on their last single or pass on one", BANDS)
RANKS_PLAYED = EVIDENCE.add("ranks_played", "they played this rank in a single, pair or triple", BANDS)
PAIRS_SKIPPED = EVIDENCE.add("pairs_skipped", "they did not play a pair of this rank when it would do", BANDS)
OTHERS_SKIPPED = EVIDENCE.add("others_skipped", "the other opponents jumped or declined these", BANDS)
PAIRED = EVIDENCE.add("paired", "another card of the rank is unseen", BANDS)
HEIGHT = EVIDENCE.add("height", "the band's highest place in the deck", BANDS)
PASSES = EVIDENCE.add("passes", "their passes on each size of set", 4)
HELD_AT_PASS = EVIDENCE.add("held_at_pass", "the cards played since they last passed on each size", 4)
LAST_MOVE = EVIDENCE.add("last_move", "their last move was a lead, a follow or a pass", 3)
SHARE = EVIDENCE.add("share", "their share of the unseen cards")
IN_HANDS = EVIDENCE.add("in_hands", "all the opponents' share")
UNSEEN = EVIDENCE.add("unseen", "the number of unseen cards")
NEAREST = EVIDENCE.add("nearest", "the fewest cards that anyone else holds")
TABLE = EVIDENCE.add("table", "duties; no flushes; no triples; doubled 2s; play for places", 5)

# Its outputs: the belief about that opponent's hand.
BELIEF = Columns()
HAS_SINGLE = BELIEF.add("has_single", "the chance of a card in this band or above", BANDS)
HAS_PAIR = BELIEF.add("has_pair", "the same for a pair", PAIR_BANDS)
HAS_TRIPLE = BELIEF.add("has_triple", "the chance of a triple")
HAS_FIVE = BELIEF.add("has_five", "of a bomb; a full house or better; a flush or better; any five", 4)
OUT_IN = BELIEF.add("out_in", "of shedding the hand in one, two and three plays", 3)
PLAYS = BELIEF.add("plays", "5 for each of the fewest plays that shed it")
LOOSE = BELIEF.add("loose", "8 for each single in its best split")
LOWEST = BELIEF.add("lowest", "the share of the others' cards above the lowest of those")
CONTROL = BELIEF.add("control", "up to 12 for each set that may hold a trick")

# The cheapest split of some cards, rated by the beliefs.
OUTLOOK = Columns()
HOLDS = OUTLOOK.add("holds", "8 for each set, times its chance to hold the trick")
LOSSES = OUTLOOK.add("losses", "the same for the chance to be beaten, the weakest set aside")
RUN_OUT = OUTLOOK.add("run_out", "the chance that all but the weakest hold")
BEST_SINGLE = OUTLOOK.add("best_single", "half the chance that the best single holds, and the next", 2)
BEST_PAIR = OUTLOOK.add("best_pair", "that the best pair does")
BEST_FIVE = OUTLOOK.add("best_five", "that the best five does")
SAFE = OUTLOOK.add("safe", "that nobody goes out on any set but the riskiest")
CARDS_AT_RISK = OUTLOOK.add("cards_at_risk", "8 for each card, times the chance that someone goes out on it")
FIVES = OUTLOOK.add("fives", "4 for each way to play five-card sets, up to eight")
PAIRED_RANKS = OUTLOOK.add("paired_ranks", "8 for each rank with a pair")
STAKE = OUTLOOK.add("stake", "the penalty for these cards, where it is doubled or capped")
DOUBLINGS = OUTLOOK.add("doublings", "24 for each doubling that they carry")
MAY_FINISH_BIG = OUTLOOK.add("may_finish_big", "a big finish counts, and they hold a 2 or a bomb")
MUST_FINISH_BIG = OUTLOOK.add("must_finish_big", "and they are one set")

HOUSE = Columns()
PER_TWO = HOUSE.add("double_per_two", "the setting is on")
PER_BOMB = HOUSE.add("double_per_bomb", "the setting is on")
BIG_FINISH = HOUSE.add("double_on_big_finish", "the setting is on")
CAPPED = HOUSE.add("penalty_cap", "how tight the cap is")
PAY_FOR_ALL = HOUSE.add("pay_for_all", "the setting is on")
FOR_PLACES = HOUSE.add("play_for_places", "the setting is on")
BARE_FOURS = HOUSE.add("bare_fours", "the setting is on")
SEVENTEEN = HOUSE.add("seventeen", "the setting is on")

STATE = Columns()
STATE.include("", common.STATE)
HOUSE_AT = STATE.include("rules.", HOUSE)
BELIEFS_AT, *_ = [STATE.include(f"{seat}.half_", BELIEF) for seat in ("next", "across", "previous")]
OUTLOOK_AT = STATE.include("hand.", OUTLOOK)
PILE_BEATEN = STATE.add(
    "pile.beaten", "half the chance that each opponent but its player can beat the pile", 3
)
DOUBLING_TWOS = STATE.add("deck.doubling_twos", "16 for each unseen 2, where 2s double")
FINISHING_TWOS = STATE.add("deck.finishing_twos", "the same, where a big finish does")
GONE_OUT = STATE.add("gone_out", "the seats that have gone out")
RIVALS_FOR_PLACES = STATE.add(
    "rivals_for_places", "in play for places: one, two or three opponents are in", 3
)

MOVE = Columns()
MOVE.include("", common.MOVE)
LEFT_AT = MOVE.include("left.", OUTLOOK)
BEATEN = MOVE.add("play.beaten", "half the chance that each opponent can beat it", 3)
HOLDS_TRICK = MOVE.add("play.holds", "half the chance that none can")
LETS_OUT = MOVE.add("play.lets_out", "half the chance that someone can go out on it")
WAY_OUT = MOVE.add("play.way_out", "the chance that it holds, times `left.run_out`")
HOLDS_CHANGE = MOVE.add("play.holds_change", "twice the change in `holds`")
LOSSES_CHANGE = MOVE.add("play.losses_change", "twice the change in `losses`")
SAME_RANK_LEFT = MOVE.add("play.same_rank_left", "8 for each card left of a rank in it")
STAKE_SAVED = MOVE.add("play.stake_saved", "the fall in `stake`")
DOUBLINGS_SHED = MOVE.add("play.doublings_shed", "the fall in `doublings`")
BREAKS_DUTY = MOVE.add("play.breaks_duty", "it risks paying for all")
CARDS_PLAYED_FOR_PLACES = MOVE.add("play.cards_for_places", "in play for places, 8 for each card in it")

EVIDENCE_SIZE, BELIEF_SIZE, OUTLOOK_SIZE, SETTINGS = EVIDENCE.size, BELIEF.size, OUTLOOK.size, HOUSE.size
STATE_SIZE, MOVE_SIZE = STATE.size, MOVE.size
