"""The site's HTML: index.html, with its policy and the catalogue."""

import base64
import hashlib
import json
from typing import Any

from .paths import ROOT

# Its Python is among the first packs.
FRONT_LAB = "k-fold"


def colour_variables(colours: dict[str, list[str]]) -> str:
    light, dark = ("".join(f"--{role}:{pair[theme]};" for role, pair in colours.items()) for theme in (0, 1))
    return f":root{{{light}}}@media screen{{:root[data-theme=dark]{{{dark}}}}}"


def policy(boot: str) -> str:
    """Plotly and MathML style their elements inline. Users' Python runs in a blob: worker, which inherits this."""
    boot_hash = base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{boot_hash}'; worker-src 'self' blob:; "
        "connect-src 'self' blob:; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; font-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )


def index(site: dict[str, Any], bundle: dict[str, Any], colours: dict[str, list[str]]) -> str:
    # "<" never appears in the data, so that no text in it can close the element.
    data = json.dumps(site, separators=(",", ":")).replace("<", "\\u003c")
    main, *chunks = bundle["main"]
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy(bundle["boot"])}">',
        f'<script id="site" type="application/json">{data}</script>',
        f"<script>{bundle['boot']}</script>",
        f"<style>{colour_variables(colours)}</style>",
        f'<link rel="stylesheet" href="{bundle["styles"]}">',
        *(f'<link rel="modulepreload" href="{chunk}">' for chunk in chunks),
        f'<link rel="preload" as="font" href="{bundle["font"]}" crossorigin>',
        f'<script type="module" src="{main}"></script>',
    ]
    return (ROOT / "index.html").read_text("utf-8").replace("<!-- built head -->", "\n".join(head))
