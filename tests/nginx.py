"""A real nginx with a configuration from deploy/, on loopback."""

import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import HOST, wait_for

PROGRAM = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def nginx(one, two, name="nginx.conf"):
    """Yields its port."""
    port = free_port()
    site = re.sub(r"listen \d+", f"listen {HOST}:{port}", Path("deploy", name).read_text())
    site = re.sub("one:8000|rooms-0:8001", f"{HOST}:{one}", site)
    site = re.sub("two:8000|rooms-1:8001", f"{HOST}:{two}", site)
    scratch = " ".join(
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log errors; events {}\n"
            f"http {{ access_log off; {scratch}\n{site}}}"
        )
        with subprocess.Popen(
            [PROGRAM or "nginx", "-p", folder, "-c", "nginx.conf", "-e", "errors"]
        ) as process:
            try:
                wait_for(Path(folder, "pid").exists, seconds=10)
                yield port
            finally:
                process.terminate()
