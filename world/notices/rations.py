"""Counts what is rationed, such as emails to one mailbox. The counts outlive a restart."""

import time
from dataclasses import dataclass

from ..models.between_games.notices import Tally

HOUR, DAY = 3600, 24 * 3600
_KEPT = 40 * DAY  # longer than any ration's span


@dataclass(frozen=True)
class Ration:
    """So many uses in any span of so many seconds, for each holder."""

    name: str
    most: int
    seconds: float

    def key(self, holder: object) -> str:
        return f"{self.name}:{holder}"

    def spent(self, holder: object) -> bool:
        lately = Tally.objects.filter(key=self.key(holder), at__gt=time.time() - self.seconds)
        return lately.count() >= self.most

    def use(self, holder: object) -> None:
        Tally.objects.filter(at__lt=time.time() - _KEPT).delete()
        Tally.objects.create(key=self.key(holder), at=time.time())

    def take(self, holder: object) -> bool:
        """Uses one if any is left, and says whether one was."""
        if self.spent(holder):
            return False
        self.use(holder)
        return True
