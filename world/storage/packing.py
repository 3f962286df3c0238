"""Deflates the JSON of a step, which says much the same things in every row."""

import zlib
from base64 import b64decode, b64encode

# What a step usually says. Stored rows refer into these bytes, so they must never change.
_USUAL = (
    b'"command":"+done"+move"timer"+enc/next"rewinds":true,"occasion":["hidden"],"stats","'
    b'"conditions"],[],["prone"],0],"stunned"],"effects"],[],[{"type":"name":"powers","'
    b'"counters","actions"],"counters","had"],"counters","ticks"],"counters","moved"],"HP"],'
    b'[["schedule","shown_tick"],[["schedule","idle_turns"],[["schedule","turn"],'
    b'[["schedule","counters","clock"],[["schedule","counters","shown"],["initiative",10,['
    b'{"events":[],"command":"+attack","subject":[1,"",false],"patches":[[["schedule",'
    b'"combatants",1,"counters","halves"],null,2,3],[["schedule","combatants",1,"counters",'
    b'"last acted"],null],[["schedule","combatants",1,"counters","acted"],null,1,4],'
    b'"counters","acted"],1,null,4],"halves"],2,null,3],[["schedule","queue"],[[1,12,""]],[],0],'
    b'[["schedule","goes"],null],[["sheets",1,"lost","STUN"],null],[["sheets",1,"lost","BODY"],'
    b'null],[["sheets",1,"lost","END"],null]],"attack":{"type":"Attack","who":1,"stay":false,'
    b'"targets":[1],"words":[],"may_know":[],"verdict":null},"throws":[["to-hit 1.0",6,[1,1,1],'
    b'false],["damage 1.0.0",6,[1,1],false]]}'
)
_WINDOW = -12  # bits, and no header: setting up a larger one takes longer than the work
_LONG = 20_000  # characters, which at the usual level take a millisecond


def pack(json: str) -> str:
    """Gives the text to store."""
    level = zlib.Z_BEST_SPEED if len(json) > _LONG else zlib.Z_DEFAULT_COMPRESSION
    deflater = zlib.compressobj(level, wbits=_WINDOW, memLevel=4, zdict=_USUAL)
    return b64encode(deflater.compress(json.encode()) + deflater.flush()).decode()


def unpack(stored: str) -> str:
    """Gives the JSON back. Format 1 stored it as it is."""
    if stored.startswith("{"):
        return stored
    return zlib.decompressobj(_WINDOW, _USUAL).decompress(b64decode(stored)).decode()
