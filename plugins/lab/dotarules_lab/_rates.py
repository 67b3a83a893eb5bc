"""Win rates and their uncertainty."""

from functools import cached_property

from attrs import frozen


@frozen
class Rate:
    """Wins out of the games that had a winner.

    Attributes:
        wins: The games won.
        games: The games won or lost.
    """

    wins: int
    games: int

    @property
    def share(self) -> float | None:
        """The share won, from 0 to 1, or ``None`` with no games."""
        return self.wins / self.games if self.games else None

    @cached_property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson confidence interval of the share. With no games it is 0 to 1."""
        if not self.games:
            return 0.0, 1.0
        from scipy.stats import binomtest

        low, high = binomtest(self.wins, self.games).proportion_ci(method="wilson")
        return float(low), float(high)

    @property
    def lean(self) -> int:
        """1 if the whole interval is above one half, -1 if it is below, and otherwise 0."""
        low, high = self.interval
        return (low > 0.5) - (high < 0.5)

    def __str__(self) -> str:
        if self.share is None:
            return "not measured"
        return "{:.1%} ({:.1%} to {:.1%})".format(self.share, *self.interval)
