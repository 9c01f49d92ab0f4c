import subprocess
import sys
from pathlib import Path

import yaml

from codegen import generate

ROOT = Path(__file__).parents[1]

contract = yaml.safe_load((ROOT / "openapi.yaml").read_bytes())
for name, source in generate(contract).items():
    path = ROOT / "service" / "tilerack" / name
    path.write_text(source, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
