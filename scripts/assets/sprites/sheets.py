"""Every sprite sheet: a row of square frames. The game names them in `view/sprites/sprite.hpp`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

import effects
import emblems
import finds
import fishes
import fixtures
import gear
import leviathan
import nightmare
import patrol_mark
import racing
import salvage
import seat_marks
import shellfish
import skiff
import submarine
import surface_line
import vessels
from ghost import (Creature, Mood, draw_breaking_bubble, draw_frightened, draw_ghost,
                   draw_recovering, draw_whole_bubble)
from pen import Pen, render

CREATURES: dict[str, Creature] = {
    "shark": fishes.shark,
    "eel": fishes.eel,
    "crab": shellfish.crab,
    "shrimp": shellfish.shrimp,
    "squid": shellfish.squid,
    "puffer": fishes.puffer,
}


class Sheet(NamedTuple):
    draw: Callable[[Pen, float], None]  # It takes the frame's place in the row, from 0 up to 1.
    frames: int = 1
    tiles: int = 2  # The side of a frame.

    def frame(self, index: int, tile_pixels: int) -> Image.Image:
        side = self.tiles * tile_pixels
        return render(lambda pen: self.draw(pen, index / self.frames), side, side,
                      tile_pixels / 100)


def ghost_sheets(look: str) -> dict[str, Sheet]:
    creature, tiles = CREATURES[look], 3 if look == "eel" else 2
    return {
        look: Sheet(partial(draw_ghost, creature=creature, mood=Mood.HUNTING), 6, tiles),
        f"{look}-roused": Sheet(partial(draw_ghost, creature=creature, mood=Mood.ROUSED), 6, tiles),
        f"{look}-frightened": Sheet(partial(draw_frightened, creature=creature), 2),
        f"{look}-recovering": Sheet(partial(draw_recovering, creature=creature), 2),
    }


def leviathan_sheets() -> dict[str, Sheet]:
    roused = Sheet(partial(leviathan.draw_head, coat=leviathan.DEADLY, roused=True), 6, tiles=3)
    sheets = {"leviathan-roused": roused}
    for state, coat, frames in (("", leviathan.DEADLY, 6), ("-frightened", leviathan.FRIGHTENED, 2),
                                ("-recovering", leviathan.RECOVERING, 2)):
        sheets |= {
            f"leviathan{state}": Sheet(partial(leviathan.draw_head, coat=coat), frames, tiles=3),
            f"leviathan-body{state}": Sheet(partial(leviathan.draw_segment, coat=coat), 2),
            f"leviathan-tail{state}": Sheet(partial(leviathan.draw_tail, coat=coat), 6, tiles=3),
        }
    return sheets


def vessel_sheets(name: str, vessel: vessels.Vessel) -> dict[str, Sheet]:
    return {
        name: Sheet(partial(vessels.draw_cruising, vessel=vessel), 3),
        f"{name}-turning": Sheet(partial(vessels.draw_turning, vessel=vessel), 3),
        f"{name}-dented": Sheet(partial(vessels.draw_dented, vessel=vessel), 2),
    }


SHEETS = {name: sheet for look in CREATURES for name, sheet in ghost_sheets(look).items()} | {
    **leviathan_sheets(),
    "submarine": Sheet(submarine.draw_cruising, 3),
    "submarine-turning": Sheet(submarine.draw_turning, 3),
    "submarine-dented": Sheet(submarine.draw_dented, 2),
    "skiff": Sheet(skiff.draw_cruising, 3),
    "skiff-turning": Sheet(skiff.draw_turning, 3),
    "skiff-dented": Sheet(skiff.draw_dented, 2),
    **vessel_sheets("dart", vessels.dart),
    **vessel_sheets("auger", vessels.auger),
    **vessel_sheets("angler", vessels.angler),
    "beam": Sheet(submarine.draw_beam, 2, tiles=3),
    "blaze": Sheet(submarine.draw_blaze, 2, tiles=4),
    "float": Sheet(submarine.draw_float),
    "pearl": Sheet(finds.draw_pearl, tiles=1),
    "flare": Sheet(finds.draw_flare, 4),
    "glow-weed": Sheet(finds.draw_glow_weed, 6),
    "salvage": Sheet(salvage.draw_salvage, len(salvage.PIECES)),
    "clam": Sheet(finds.draw_clam, tiles=4),
    "current": Sheet(fixtures.draw_current, 12),
    "whirlpool-round": Sheet(fixtures.draw_round_whirlpool, 10),
    "whirlpool-hooked": Sheet(fixtures.draw_hooked_whirlpool, 8),
    "key": Sheet(fixtures.draw_key, 8),
    "gate-upright": Sheet(partial(fixtures.draw_gate, degrees=0), fixtures.GATE_FRAMES),
    "gate-level": Sheet(partial(fixtures.draw_gate, degrees=90), fixtures.GATE_FRAMES),
    "sonar-buoy": Sheet(fixtures.draw_sonar_buoy, 6),
    "patrol-mark": Sheet(patrol_mark.draw_patrol_mark),
    "glint": Sheet(effects.draw_glint, 5, tiles=1),
    "bubble": Sheet(effects.draw_bubble, 4, tiles=1),
    "ink": Sheet(effects.draw_ink, 5),
    "school": Sheet(effects.draw_school, 4),
    "burst": Sheet(effects.draw_burst, 7, tiles=3),
    "ring": Sheet(effects.draw_ring, effects.RING_STEPS),
    "swirl": Sheet(effects.draw_swirl, 7),
    "wavefront": Sheet(effects.draw_wavefront),
    "stun": Sheet(effects.draw_stun, 3),
    "aura": Sheet(effects.draw_aura),
    "lifebuoy": Sheet(seat_marks.draw_lifebuoy, seat_marks.BUOY_PARTS),
    "cheer": Sheet(seat_marks.draw_cheer, 8, tiles=3),
    "helm": Sheet(seat_marks.draw_helm, 6, tiles=3),
    "helm-next": Sheet(seat_marks.draw_next_helm),
    "swap": Sheet(seat_marks.draw_swap, 6, tiles=4),
    "turn": Sheet(seat_marks.draw_turn, tiles=1),
    "pin": Sheet(seat_marks.draw_pin),
    "mine": Sheet(nightmare.draw_mine, 2),
    "link": Sheet(nightmare.draw_link, tiles=1),
    "winding-post": Sheet(nightmare.draw_winding_post, 6),
    "exit": Sheet(nightmare.draw_exit, 6),
    "shaft-shut": Sheet(fixtures.draw_shut_shaft),
    "shaft-open": Sheet(fixtures.draw_open_shaft, 6),
    "daze": Sheet(fixtures.draw_daze, 6),
    "surface-line-shut": Sheet(surface_line.draw_shut),
    "surface-line-open": Sheet(surface_line.draw_open, 6),
    "decoy": Sheet(gear.draw_decoy, 6),
    "ink-wall": Sheet(gear.draw_ink_wall, 6),
    "drill-mark": Sheet(gear.draw_drill_mark, 4),
    "shield": Sheet(gear.draw_shield, 4, tiles=3),
    "streak": Sheet(gear.draw_streak, 5),
    "drag": Sheet(gear.draw_drag, 4),
    "rubble": Sheet(gear.draw_rubble, 3, tiles=1),
    "bubble-whole": Sheet(lambda pen, _phase: draw_whole_bubble(pen)),
    "bubble-breaking": Sheet(lambda pen, _phase: draw_breaking_bubble(pen)),
    "emblems": Sheet(emblems.draw_emblem, len(emblems.EMBLEMS)),
    "blast": Sheet(nightmare.draw_blast, 8),
    "star": Sheet(nightmare.draw_sea_star, 2),
    "echo": Sheet(racing.draw_echo, 3),
    "medal": Sheet(racing.draw_medal),
}
