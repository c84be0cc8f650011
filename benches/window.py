#!/usr/bin/env python3
"""Measures what a race in a window costs, for several builds side by side: the game's and Xvfb's shares of a core,
and the frame rate. Each figure is the median of the rounds. Ratios are to the first build."""

import argparse
import contextlib
import ctypes
import os
import select
import shlex
import statistics
import subprocess
import tempfile
import time
from typing import NamedTuple

RACE = ["play", "riviera", "--autopilot"]
# Loading and the countdown are left out.
WARM_UP_SECONDS = 4
# XDamageReportRawRectangles: an event for each thing that is drawn.
DAMAGE_RAW_RECTANGLES = 0


class Cost(NamedTuple):
    game: float
    server: float
    frames_a_second: float


class DamageEvent(ctypes.Structure):
    """XDamageNotifyEvent, padded to the size of any XEvent."""

    _fields_ = [
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("drawable", ctypes.c_ulong),
        ("damage", ctypes.c_ulong),
        ("level", ctypes.c_int),
        ("more", ctypes.c_int),
        ("timestamp", ctypes.c_ulong),
        ("x", ctypes.c_short),
        ("y", ctypes.c_short),
        ("width", ctypes.c_ushort),
        ("height", ctypes.c_ushort),
        ("padding", ctypes.c_long * 24),
    ]


def count_frames(display_name, window, middle_row, seconds):
    """How often the window's middle row is drawn on. A frame may come in strips, but only one of them has that row."""
    xlib = ctypes.CDLL("libX11.so.6")
    xdamage = ctypes.CDLL("libXdamage.so.1")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(display_name.encode()))
    xdamage.XDamageCreate(display, ctypes.c_ulong(window), DAMAGE_RAW_RECTANGLES)
    event = DamageEvent()
    # The first event is the whole window, whether or not it has been drawn on.
    xlib.XNextEvent(display, ctypes.byref(event))
    frames = 0
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        select.select([xlib.XConnectionNumber(display)], [], [], left)
        while xlib.XPending(display):
            xlib.XNextEvent(display, ctypes.byref(event))
            frames += event.y <= middle_row < event.y + event.height
    xlib.XCloseDisplay(display)
    return frames


def processor_seconds(process):
    """Of all its threads, those that have ended too."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def measure(build, width, height, seconds):
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"]
        server = stack.enter_context(running(xvfb, stdout=subprocess.PIPE))
        display = ":" + server.stdout.readline().strip()
        # With an empty configuration, ALSA has no device.
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display, "RASTERWAY_HOME": home, "ALSA_CONFIG_PATH": os.devnull}
        program, *options = shlex.split(build)
        game = stack.enter_context(running([program, *RACE, *options], env=environment, stdout=subprocess.DEVNULL))

        def xdotool(words):
            return subprocess.check_output(["xdotool", *words.split()], env=environment, timeout=60)

        window = int(xdotool("search --sync --onlyvisible --name ^Rasterway"))
        xdotool(f"windowmove {window} 0 0 windowsize {window} {width} {height}")
        time.sleep(WARM_UP_SECONDS)

        game_before = processor_seconds(game)
        server_before = processor_seconds(server)
        frames = count_frames(display, window, height // 2, seconds)
        game_share = (processor_seconds(game) - game_before) / seconds
        server_share = (processor_seconds(server) - server_before) / seconds
        return Cost(game_share, server_share, frames / seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="+", metavar="BUILD", help="a program, with any options for `play`, as one word")
    parser.add_argument("--size", default="1920x1080", metavar="WxH", help="of the window (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=10, help="of each measurement (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=3, help="in which the builds take turns (default: %(default)s)")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))

    rounds = [[measure(build, width, height, args.seconds) for build in args.builds] for _ in range(args.rounds)]
    medians = [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]
    first = medians[0]
    print("  game  server  frames/s  game ratio  both ratio  build")
    for build, cost in zip(args.builds, medians):
        game_ratio = cost.game / first.game
        both_ratio = (cost.game + cost.server) / (first.game + first.server)
        print(f"{cost.game:6.1%}{cost.server:8.1%}{cost.frames_a_second:10.1f}{game_ratio:12.2f}{both_ratio:12.2f}  {build}")


if __name__ == "__main__":
    main()
