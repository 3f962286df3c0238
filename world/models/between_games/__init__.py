"""The tables of the days between games: mail, boards, the calendar, notes and notices."""
