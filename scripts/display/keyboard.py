"""Presses keys on an X display at a known instant, which starting xdotool for each would blur."""

import ctypes
import time


class Keyboard:
    def __init__(self, display: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))

    def set_key(self, name: str, is_down: bool) -> None:
        key = self.x11.XKeysymToKeycode(self.display, self.x11.XStringToKeysym(name.encode()))
        self.xtest.XTestFakeKeyEvent(self.display, key & 0xFF, is_down, 0)
        self.x11.XFlush(self.display)

    def tap(self, name: str) -> int:
        """Returns `time.monotonic_ns()` just before the press is sent."""
        sent = time.monotonic_ns()
        self.set_key(name, True)
        self.set_key(name, False)
        return sent
