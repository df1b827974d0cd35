"""The memory that one worker needs, and a hint's wait while another player imports a large file.

python benchmarks/server_memory.py   (Linux: it reads each process's peak from /proc)
"""

import json
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.api import WIN, Seat, ok
from support.server import Server

MEGABYTES = 126


def report(server: Server, what: str) -> None:
    """Print each process's peak since the last report."""
    main, peaks = psutil.Process(server.process.pid), []
    for process in (main, *main.children()):
        status = Path(f"/proc/{process.pid}/status").read_text()
        peaks.append(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1000)
        Path(f"/proc/{process.pid}/clear_refs").write_text("5")
    print(f"{what}: {sum(peaks)} MB {peaks}", flush=True)


def large_export(export: dict, first: list[dict]) -> bytes:
    game = export["games"][0]
    games = [game | {"id": f"{number:016x}"} for number in range(19_999)]
    text = json.dumps(export | {"games": first + games})
    return text.encode().ljust(MEGABYTES * 1_000_000)


def import_beside_hints(server: Server, seat: Seat, file: bytes, what: str) -> None:
    waits, start = [], time.perf_counter()
    with server.client() as client, ThreadPoolExecutor(1) as pool:
        answer = pool.submit(client.post, "/api/import", content=file, timeout=900)
        while not answer.done():
            asked = time.perf_counter()
            ok(seat.post("hint"))
            waits.append(time.perf_counter() - asked)
            time.sleep(0.1)
    seconds, status = time.perf_counter() - start, answer.result().status_code
    waits.sort()
    hints = f"hints waited {waits[len(waits) // 2]:.2f} s, and at most {waits[-1]:.2f} s"
    report(server, f"{what} ({status} after {seconds:.1f} s; {hints})")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "serve", player_rate=10**6, address_rate=10**6) as server,
        server.client() as client,
    ):
        server.warm_up(client)
        report(server, "starting, and compiling if need be")
        Seat(client).play(*WIN)
        export, seat = ok(client.get("/api/export")), Seat(client)
        ok(seat.post("hint"))
        report(server, "play and hints")
        import_beside_hints(server, seat, large_export(export, [{}]), "a bad import")
        for deal in range(1, 4):
            ok(Seat(client, game="quadruple-harp", deal=deal, rules={"passes": 1}).post("outlook"))
        report(server, "searches")
        import_beside_hints(server, seat, large_export(export, []), "an import of 20,000 wins")


if __name__ == "__main__":
    main()
