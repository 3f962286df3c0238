"""Evennia's `turnbattle` contrib, set up as its own instructions say."""

from evennia import default_cmds
from evennia.contrib.game_systems.turnbattle import tb_basic


class Fighter(tb_basic.TBBasicCharacter):
    def at_object_creation(self) -> None:
        self.db.max_hp = self.db.hp = 1_000_000  # so that no fight ends


class CmdFight(tb_basic.CmdFight):
    # The contrib sets `combat_handler_class`, and then reads this name.
    command_handler_class = tb_basic.TBBasicTurnHandler


class CharacterCmdSet(default_cmds.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(tb_basic.BattleCmdSet)
        self.add(CmdFight)
