"""```gin-review: the review of a kept deal, which the address names, or else of the latest."""

from htpy import Node, div

from ginrummy.errors import GinRummyError
from ginrummy.language import t, tc
from ginrummy_widgets.core.links import read_query
from ginrummy_widgets.core.widget import Event, Fetch
from ginrummy_widgets.history.summary import SUMMARIES, read_summaries
from ginrummy_widgets.study.pages import PROGRESS, FeltPage, fetch_deal
from ginrummy_widgets.study.progress.finding import Search, level_of, outcome_in_words
from ginrummy_widgets.ui.formatting import day_in_words
from ginrummy_widgets.ui.review.review import Review
from ginrummy_widgets.ui.review.view import review_view


class KeptDeal(FeltPage):
    review: Review | None = None
    _refusal = ""

    async def on_open(self, _event: Event) -> None:
        self._search = str(Search(self.context.query))  # that found it, for the way back
        try:
            asked = read_query(self.context.query, ("deal", "at"))
            summaries, _ = read_summaries(await Fetch([SUMMARIES + asked.get("deal", "")]))
            if summaries:
                self.kept = kept = summaries[-1]
                deal = await fetch_deal(kept.id)
                self.review = Review(deal, self.context, asked.get("at", ""), helped=kept.helped)
            elif "deal" in asked:
                self._refusal = t(
                    "This browser does not have that deal. A deal is kept where it was played, "
                    "unless it has been exported from there and imported here."
                )
        except GinRummyError as error:
            self._refusal = str(error)

    @property
    def revision(self) -> str:
        return f"{self.kept.id}.{self.review.revision}" if self.review else ""

    def after(self) -> tuple[int, str] | None:
        return self.review.after() if self.review else None

    def dispatch(self, event: Event) -> None:
        if not self.review:
            super().dispatch(event)
            return
        self.review.handle(event, self.effects)
        if event.name != "think":
            place = self.review.place and f"at={self.review.place}"
            parts = (f"deal={self.kept.id}", place, self._search)
            self.effects.query = "&".join(filter(None, parts))

    def view(self) -> Node:
        deals = f"{PROGRESS}{self._search and '?'}{self._search}"
        if self._refusal:
            return self.note(t("This deal does not open"), self._refusal, deals)
        if not self.review:
            text = t("Finish a deal, and you can review every decision in it here.")
            return self.note(t("No deals yet"), text)
        kept, review = self.kept, self.review
        facts = level_of(kept), review.view.rules.title, day_in_words(kept.day)
        back = self.button_to(f"{deals}#deal-{kept.id}", tc("button", "Back")) or div
        return self.page(outcome_in_words(kept), facts, review_view(review, back, self.problem))
