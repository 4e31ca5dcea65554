"""One change to Pyodide's JavaScript, which takes a twentieth off the time to start.

After loading each of numpy's compiled modules, Emscripten's linker looks through all ten thousand known
symbols for those that are unresolved. A symbol is unresolved only from when it is first asked for, so it
is enough to look through those asked for since the last time.
"""

import sys

ASKED_FOR = 'rtn=GOT[symName]=new WebAssembly.Global({value:"i32",mutable:true},-1)'
CHANGES = {
    "var GOT={};": "var GOT={},newInGOT=[];",
    ASKED_FOR: ASKED_FOR + ";newInGOT.push([symName,rtn])",
    "of Object.entries(GOT)){if(entry.value==-1)": "of newInGOT.splice(0)){if(entry.value==-1)",
}


def with_quicker_linker(glue: str) -> str:
    for old, new in CHANGES.items():
        if glue.count(old) != 1:
            sys.exit("This version of Pyodide links differently: update or remove tools/linker.py.")
        glue = glue.replace(old, new)
    return glue
