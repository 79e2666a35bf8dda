// Plays a recorded game with real keys or touches, which must come at the right ticks however slow
// the machine is. So the page's clock is held, and the test says when each frame is.

import { readFileSync } from "node:fs";

/** Runs in the page. */
function holdClock() {
    return new Promise((held) => {
        const { requestAnimationFrame: realFrame } = globalThis;
        realFrame((start) => {
            let now = start;
            let next = null;
            performance.now = () => start;
            globalThis.requestAnimationFrame = (callback) => {
                next = callback;
                held();
            };
            // At most four to a frame, or the game would take it for a stall.
            globalThis.playTicks = (count) => {
                for (; count > 0; count -= 4) next((now += Math.min(count, 4) * 16.6667));
            };
            globalThis.releaseClock = () => {
                delete performance.now;
                globalThis.requestAnimationFrame = realFrame;
                realFrame(next);
            };
        });
    });
}

/** The ticks at which the pilot turns in dive 1, with the ways that it turns. */
export function turnsOfFirstDive(desktop) {
    desktop.run("sim", "--pack", "expedition", "--dive", "1", "--pilot", "keen", "--record", "dive.replay");
    const { inputs, ticks } = JSON.parse(readFileSync(`${desktop.home}/dive.replay`, "utf8"));
    const turns = inputs.map((line) => line.split(" ")).map(([tick, way]) => ({ tick: Number(tick), way }));
    return { ticks, turns: turns.filter(({ way }, index) => way !== "-" && way !== turns[index - 1]?.way) };
}

/** `start` leaves the briefing, and `turn` gets one of "udlr". */
export async function steer(tab, { ticks, turns }, start, turn, halfWay) {
    const playTicks = (count) => tab.page.evaluate((some) => globalThis.playTicks(some), count);
    await tab.page.evaluate(holdClock);
    await start();
    await playTicks(1);
    // As a player does, a little early: the turn buffer keeps it for the opening.
    const lead = 4;
    let played = lead;
    for (const [index, { tick, way }] of turns.entries()) {
        await playTicks(tick - played);
        played = tick;
        await turn(way);
        if (index === 8) await halfWay();
    }
    await playTicks(ticks - played + 2 * lead);
    await tab.page.evaluate(() => globalThis.releaseClock());
}
