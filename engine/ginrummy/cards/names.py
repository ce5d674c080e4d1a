"""What ranks, suits and cards are called. A card's number is `suit * 13 + rank`."""

RANKS = "A23456789TJQK"
SUITS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
RANK_LABELS = tuple(rank.replace("T", "10") for rank in RANKS)

CARD_TEXTS = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARD_LABELS = tuple(rank + suit for suit in SUIT_SYMBOLS for rank in RANK_LABELS)
