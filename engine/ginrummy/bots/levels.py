"""The three opponents at the table."""

from ginrummy.analysis import analyse
from ginrummy.bots.bot import Bot, Counting
from ginrummy.cards.card import Card
from ginrummy.knocks import best_count
from ginrummy.melds.shapes import alike, melders, neighbours, sort_out
from ginrummy.moves import TAKE, Move
from ginrummy.view import Phase, View

# Easy's habits.
SPOTS_A_MELD = 0.8
TAKES_FOR_A_PAIR = 0.3
LOVE_OF_PAIRS = 3  # in points
EASY_WHIM = 6  # in points

# Medium's, in points of deadwood.
AN_OUT = 2.5  # with a full stock; outs are worth less as it runs down
FEEDS_A_MELD = 8
NEAR_THEIR_CARD = 2
MEDIUM_WHIM = 0.5
SAFE_LATE_KNOCK = 5  # the highest count that it knocks on once half the stock has gone
HALF_THE_STOCK = 15


class Easy(Counting):
    """It collects pairs, dead or alive, never watches the other player, and knocks at once."""

    def takes(self, view: View, top: Card) -> bool:
        if view.phase is Phase.LAST_CARD:
            return True
        luck = self.dice(view).random()
        count, loose = sort_out(view.hand.bits)
        if melders(view.hand.bits) & top.bit and sort_out(view.hand.bits | top.bit)[0] <= count:
            return luck < SPOTS_A_MELD
        return bool(alike(loose) & top.bit) and luck < TAKES_FOR_A_PAIR

    def discard(self, view: View, counts: dict[Card, int], lowest: Card) -> Card:
        dice = self.dice(view)
        loose = sort_out(view.hand.bits)[1]

        def reluctance(card: Card) -> float:
            paired = bool(alike(loose & ~card.bit) & card.bit)
            return counts[card] + LOVE_OF_PAIRS * paired + EASY_WHIM * dice.random()

        spare = [card for card in counts if loose & card.bit] or [lowest]
        return min(spare, key=reluctance)


class Medium(Counting):
    """It takes only to meld, keeps live draws, minds what the other took, and knocks early."""

    def takes(self, view: View, top: Card) -> bool:
        melds = melders(view.hand.bits) & top.bit
        count = sort_out(view.hand.bits)[0]
        if not melds and count > view.limit + 9:
            return False
        after = best_count(view.hand | top, top)
        if view.phase is Phase.LAST_CARD:
            return after <= SAFE_LATE_KNOCK
        lets_it_knock = after <= view.limit < count and self.knocks(view, after)
        return after < count and (bool(melds) or lets_it_knock)

    def knocks(self, view: View, count: int) -> bool:
        last_chance = view.phase is Phase.LAST_KNOCK or view.draws_left == 0
        return count <= SAFE_LATE_KNOCK or view.stock > HALF_THE_STOCK or last_chance

    def discard(self, view: View, counts: dict[Card, int], lowest: Card) -> Card:
        dice = self.dice(view)
        unseen, theirs = view.unseen.bits, view.opponent_holds.bits
        # Where only gin will do, a low count is no use and outs are everything.
        an_out = AN_OUT * (view.stock / 31 if view.limit else 2)

        def cost(card: Card) -> float:
            outs = melders(sort_out(view.hand.bits ^ card.bit)[1]) & unseen
            danger = FEEDS_A_MELD * bool(melders(theirs) & card.bit)
            danger += NEAR_THEIR_CARD * bool(neighbours(theirs) & card.bit)
            return counts[card] - an_out * outs.bit_count() + danger + MEDIUM_WHIM * dice.random()

        loose = sort_out(view.hand.bits)[1]
        spare = [card for card in counts if loose & card.bit or card == lowest]
        return min(spare, key=cost)


class Hard(Bot):
    """It plays the evaluator's best move, so its seed makes no difference."""

    def takes(self, view: View, top: Card) -> bool:
        return analyse(view).best.move == TAKE

    def end_turn(self, view: View) -> Move:
        return analyse(view).best.move

    def declares_big_gin(self, view: View) -> bool:
        return False  # `end_turn` weighs it with the other moves, and chooses its melds
