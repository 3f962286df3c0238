# The fight whose simulation is timed.
format: encounter
version: 1
rules: hsr
sides:
  Heroes:
    - name: hero
      count: 2
      stats: OCV 7, DCV 6, Agility 18, CON 18, PD 8, END 50, STUN 35
      powers:
        Blast: 8d6, energy, ranged, END 4
  Thugs:
    - name: thug
      count: 4
      stats: STR 20, OCV 5, DCV 4, PD 5, ED 5, STUN 24
