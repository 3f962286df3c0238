"""What a .hdc file leaves to Hero Designer's templates: the cost of a level, and who pays END."""

from fractions import Fraction
from typing import NamedTuple


class Terms(NamedTuple):
    per_level: Fraction
    uses_end: bool


# Points a level in 5th and in 6th edition. A * marks a power that costs END. Any flat cost is
# in the file. A level of movement is an inch in 5th edition and a metre in 6th.
_TABLE = """
ABSORPTION 5 1                 AID 10 6*                     ARMOR 3/2 3/2
AUTOMATON 0 0                  CHANGEENVIRONMENT 5* 0*       CLAIRSENTIENCE 0* 0*
CLINGING 1/3 1/3               DAMAGENEGATION 0 0            DAMAGEREDUCTION 0 0
DAMAGERESISTANCE 1/2 1/2       DARKNESS 10* 5*               DENSITYINCREASE 5* 4*
DESOLIDIFICATION 0* 0*         DIFFERINGMODIFIER 1* 1*       DISPEL 3* 3*
DOESNOTBLEED 0 0               DRAIN 10* 10*                 DUPLICATION 0 0
EGOATTACK 10* 10*              ENDURANCERESERVE 1/10 1/4     ENDURANCERESERVEREC 1 2/3
ENERGYBLAST 5* 5*              ENTANGLE 10* 10*              EXTRADIMENSIONALMOVEMENT 0* 0*
EXTRALIMBS 0 0                 FINDWEAKNESS 5 5              FIXEDLOCATION 1 1
FLASH 5* 5*                    FLASHDEFENSE 1 1              FLIGHT 2* 1*
FLOATINGLOCATION 5 5           FORCEFIELD 1* 3/2             FORCEWALL 5/2* 3/2*
FTL 2 2                        GLIDING 1 1                   GROWTH 5* 0*
HANDTOHANDATTACK 5* 5*         HEALING 10* 10*               HKA 15* 15*
IMAGES 0* 0*                   INVISIBILITY 0* 0*            KBRESISTANCE 2 1
LACKOFWEAKNESS 1 1             LIFESUPPORT 0 0               LUCK 5 5
MENTALDEFENSE 1 1              MENTALILLUSIONS 5* 5*         MINDCONTROL 5* 5*
MINDLINK 0 0                   MINDSCAN 5* 5*                MISSILEDEFLECTION 0 0*
MULTIFORM 1/5 1/5              NAKEDMODIFIER 1* 1*           NOHITLOCATIONS 0 0
POSSESSION 0* 0*               POWERDEFENSE 1 1              REFLECTION 2/3* 2/3*
REGENERATION 0 2               RKA 15* 15*                   SHAPESHIFT 0* 0*
SHRINKING 10* 6*               STRETCHING 5* 1*              SUCCOR 5* 5*
SUMMON 1/5* 1/5*               SUPPRESS 5* 5*                SWINGING 1* 1/2*
TELEKINESIS 3/2* 3/2*          TELEPATHY 5* 5*               TELEPORTATION 2* 1*
TRANSFER 15* 15*               TRANSFORM 5* 3*               TUNNELING 5* 1*
NEGATIVECOMBATSKILLLEVELS 5* 5*    NEGATIVEPENALTYSKILLLEVELS 3* 3*    NEGATIVESKILLLEVELS 3* 3*
CUSTOMPOWER 0 0                COMPOUNDPOWER 0 0

ACTIVESONAR 1 1                ADJACENT 0 0                  ADJACENTFIXED 0 0
ANALYZESENSE 0 0               CONCEALED 1 1                 DETECT 1 1
DIMENSIONALALL 0 0             DIMENSIONALGROUP 0 0          DIMENSIONALSINGLE 0 0
DISCRIMINATORY 0 0             ENHANCEDPERCEPTION 1 1        HRRP 1 1
INCREASEDARC240 0 0            INCREASEDARC360 0 0           INFRAREDPERCEPTION 1 1
MAKEASENSE 0 0                 MENTALAWARENESS 1 1           MICROSCOPIC 3 3
NIGHTVISION 1 1                NRAYPERCEPTION 1 1            PARTIALLYPENETRATIVE 0 0
PENETRATIVE 0 0                RADAR 1 1                     RADIOPERCEIVETRANSMIT 1 1
RADIOPERCEPTION 1 1            RANGE 0 0                     RAPID 3 3
SPATIALAWARENESS 1 1           TARGETINGSENSE 0 0            TELESCOPIC 1/2 1/2
TRACKINGSENSE 0 0              TRANSMIT 0 0                  ULTRASONICPERCEPTION 1 1
ULTRAVIOLETPERCEPTION 1 1

STR 1 1      DEX 3 2      CON 2 1      BODY 2 1     INT 1 1      EGO 2 1      PRE 1 1
COM 1/2 1/2  OCV 5 5      DCV 5 5      OMCV 3 3     DMCV 3 3     SPD 10 10    PD 1 1
ED 1 1       REC 2 1      END 1/2 1/5  STUN 1 1/2   DEF 3 3      SIZE 5 5     BASESIZE 2 2
RUNNING 2 1  SWIMMING 1 1/2            LEAPING 1 1/2

COMBAT_LUCK 6 6                LIGHTNING_REFLEXES_ALL 3/2 1  LIGHTNING_REFLEXES_SINGLE 1 1
COMBAT_LEVELS 5 5              MENTAL_COMBAT_LEVELS 3 3      PENALTY_SKILL_LEVELS 2 2
SKILL_LEVELS 3 3               EXTRADC 4 4                   RANGEDDC 4 4
"""
_WORDS = _TABLE.split()
_TERMS = {
    (kind, edition): Terms(Fraction(cost.rstrip("*")), cost.endswith("*"))
    for kind, *costs in zip(_WORDS[::3], _WORDS[1::3], _WORDS[2::3], strict=True)
    for edition, cost in zip((5, 6), costs, strict=True)
}

# Where the cost of a level goes by the option chosen: in 5th and in 6th edition.
_BY_OPTION: dict[str, dict[str, tuple[float, float]]] = {
    "TRANSFORM": {"MINOR": (10, 5), "MAJOR": (15, 10), "SEVERE": (15, 15)},
    "REGENERATION": {
        period: (cost, cost)
        for periods, cost in (
            (("DAY", "1DAY"), 4),
            (("6HOURS", "SIXHOURS"), 6),
            (("HOUR", "1HOUR"), 8),
            (("20MINUTES", "TWENTYMINUTES"), 10),
            (("5MINUTES", "FIVEMINUTES"), 12),
            (("MINUTE", "1MINUTE"), 14),
            (("TURN", "1TURN"), 16),
        )
        for period in periods
    },
    "COMBAT_LEVELS": {
        "SINGLESINGLE": (1, 1),
        **dict.fromkeys(("SINGLE", "SINGLESTRIKE"), (2, 2)),
        **dict.fromkeys(("TIGHT", "MARTIAL", "STRIKE", "MAGIC"), (3, 3)),
        "BROAD": (4, 5),
        **dict.fromkeys(("HTH", "RANGED"), (5, 8)),
        **dict.fromkeys(("HTHRANGED", "HTHMENTAL", "MENTALRANGED"), (6, 6)),
        "ALL": (8, 10),
    },
    "MENTAL_COMBAT_LEVELS": {"SINGLE": (1, 1), "BROAD": (6, 6)},
    "PENALTY_SKILL_LEVELS": {"SINGLE": (1.5, 1), "ALL": (3, 3), "GROUPDCV": (3, 3)},
    "SKILL_LEVELS": {"CHARACTERISTIC": (2, 2), "NONCOMBAT": (8, 10), "OVERALL": (10, 12)},
}
_FOR_A_GROUP = {"ENHANCEDPERCEPTION": 2, "TELESCOPIC": 1.5, "MICROSCOPIC": 5, "RAPID": 5}
_FOR_ALL_SENSES = {"ENHANCEDPERCEPTION": 3, "TELESCOPIC": 2.5, "MICROSCOPIC": 10, "RAPID": 10}
_NONTARGETING = {"FLASH": (3, 3), "DARKNESS": (5, 3)}

# Adders whose cost a level old files leave out.
ADDER_LEVELS = {"IMPROVEDNONCOMBAT": 5, "PHYSICAL": 5, "ENERGY": 5, "MENTAL": 5}
ADDER_LEVELS |= {"ADDITIONALBODY": 5, "ADDITIONALDEF": 5, "INCREASEDMASS": 5, "INCREASEDWEIGHT": 5}


def terms(kind: str, option: str, edition: int) -> Terms | None:
    if (listed := _TERMS.get((kind, edition))) is None:
        return None
    cost: float | Fraction = listed.per_level
    if option in _BY_OPTION.get(kind, ()):
        cost = _BY_OPTION[kind][option][edition - 5]
    elif kind in _NONTARGETING and option and not option.startswith("SIGHT"):
        cost = _NONTARGETING[kind][edition - 5]
    elif option == "ALL":
        cost = _FOR_ALL_SENSES.get(kind, cost)
    elif option.endswith("GROUP"):
        cost = _FOR_A_GROUP.get(kind, cost)
    return Terms(Fraction(cost), listed.uses_end)
