"""A real nginx with deploy/nginx.conf, on loopback."""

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
def nginx(one, two):
    """Yields its port."""
    port = free_port()
    site = Path("deploy/nginx.conf").read_text().replace("listen 8080", f"listen {HOST}:{port}")
    site = site.replace("one:8000", f"{HOST}:{one}").replace("two:8000", f"{HOST}:{two}")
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
