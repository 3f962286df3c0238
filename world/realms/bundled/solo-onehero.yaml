format: realm
version: 1
id: practice
title: Solo
about: A jerk and his crony have cornered you. You have two actions a turn, and a Sword, as in +attack jerk=Sword.
options:
  rules: onehero
rooms:
  Back Alley:
    description: Bins, fire escapes and one way out, with somebody standing in it.
    npcs:
      - name: jerk
        description: He wants your wallet, and has not thought any further than that.
        auto: yes
        stats: HD 3, HP 8, AC 11, STR 14
      - name: crony
        description: He holds the jerk's coat, and laughs at his jokes.
        auto: yes
        stats: HD 1, HP 3, AC 10, STR 12, Morale 7
# Under these rules the heroes go first.
hero:
  stats: STR 16, DEX 14, CON 14, HP 13, AC 11
  powers:
    Sword: step 3
