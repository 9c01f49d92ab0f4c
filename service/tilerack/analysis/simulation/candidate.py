"""A move in a race, and what its look and its deals say of it together."""

from dataclasses import dataclass, field

from tilerack.analysis.simulation.first_look import Look


@dataclass
class Candidate:
    look: Look
    # How many deals its look counts as: for how it differs from other moves, and for how the game
    # stands. With 0, only its own deals count.
    trust: float
    trust_in_level: float
    wins: list[float] = field(default_factory=list)  # By deal.
    spreads: list[float] = field(default_factory=list)

    def level(self) -> tuple[float, float]:
        """Its chance of winning and its spread, going by itself alone."""
        return self._blend(sum(self.wins), sum(self.spreads), *self.look[2:], self.trust_in_level)

    def beside(self, anchor: "Candidate") -> tuple[float, float]:
        """The same, going by how it differs from one that has had at least as many deals."""
        if not (trust := min(self.trust, anchor.trust)):
            return self.level()
        (win, spread), dealt = anchor.level(), len(self.wins)
        more_wins, more_spread = self._blend(
            sum(self.wins) - sum(anchor.wins[:dealt]),
            sum(self.spreads) - sum(anchor.spreads[:dealt]),
            self.look.win - anchor.look.win,
            self.look.spread - anchor.look.spread,
            trust,
        )
        return win + more_wins, spread + more_spread

    def _blend(
        self, wins: float, spreads: float, win: float, spread: float, trust: float
    ) -> tuple[float, float]:
        deals = len(self.wins) + trust
        return (wins + trust * win) / deals, (spreads + trust * spread) / deals
