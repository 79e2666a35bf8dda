"""Presses keys on an X display at a known instant, which starting xdotool for each would blur."""

import ctypes
import time


class Keyboard:
    def __init__(self, display: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def tap(self, name: str) -> int:
        """Returns `time.monotonic_ns()` just before the press is sent."""
        key = self.x11.XKeysymToKeycode(self.display, self.x11.XStringToKeysym(name.encode()))
        for is_down in (True, False):
            self.xtest.XTestFakeKeyEvent(self.display, key & 0xFF, is_down, 0)
        sent = time.monotonic_ns()
        self.x11.XFlush(self.display)
        return sent
