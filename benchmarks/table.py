"""What the benchmark knows of a campaign on its server."""

from dataclasses import dataclass, field

#: In every article, on every sheet, and in a quarter of the log.
COMMON_WORD = "spear"
#: In five articles, whatever the campaign's size.
RARE_WORD = "quagga"


@dataclass(frozen=True)
class Table:
    campaign: str
    #: The session cookies of the GM, the hero's player, and four more players.
    sessions: list[str]
    hero: str
    trait: str
    fight: str
    #: The stage's address. Release 0.1.0 has none.
    stage: str = ""
    #: The ids of other rows that have pages, by what they are.
    ids: dict[str, str] = field(default_factory=dict)

    @property
    def gm(self) -> str:
        return self.sessions[0]

    @property
    def player(self) -> str:
        return self.sessions[1]

    @property
    def roll(self) -> str:
        """Where the player rolls the hero's trait."""
        return self.path(f"rolls/trait/{self.trait}/")

    def path(self, rest: str) -> str:
        return f"/c/{self.campaign}/{rest}"
