import assert from "node:assert/strict";
import { test } from "node:test";
import { laptop, phone, uprightPhone, visit } from "./support/browser.js";
import { Desktop } from "./support/desktop.js";
import { steer, turnsOfFirstDive } from "./support/steering.js";
import { eventually, Tab } from "./support/tab.js";

async function expectStarAfterKill(tab, context, url) {
    await tab.expect("Next dive");
    await eventually(async () => assert.match((await tab.stored())["dives.json"], /"fewest_ticks"/));
    await tab.kill();
    await (await Tab.open(context, url)).expect(/★ [123] \/ 90/);
}

test("keys win a dive from the title, and its star outlives the tab", async (t) => {
    const { host, context } = await visit(t, laptop);
    const tab = await Tab.open(context, host.url);
    await tab.expect("★ 0 / 90");
    await tab.screenshot("keys-title");
    await tab.press("Enter");
    await tab.expect("Pearl Trail");

    const keys = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight" };
    const { keyboard } = tab.page;
    await steer(tab, turnsOfFirstDive(new Desktop(t)), () => keyboard.press("Enter"),
        (way) => keyboard.press(keys[way]), () => tab.screenshot("keys-dive"));
    await tab.expect("Next dive");
    await tab.screenshot("keys-won");
    await expectStarAfterKill(tab, context, host.url);
});

for (const [name, device] of Object.entries({ phone, uprightPhone })) {
    test(`touch alone wins a dive on a ${name}, with one finger that never lifts`, async (t) => {
        const { host, context } = await visit(t, device);
        const tab = await Tab.open(context, host.url);
        await tab.expect("★ 0 / 90");
        await tab.screenshot(`${name}-title`);
        await tab.tap("Expedition");
        await tab.expect("Pearl Trail");
        await tab.screenshot(`${name}-briefing`);

        const finger = { x: device.viewport.width / 2, y: device.viewport.height / 2 };
        const touch = (type, touchPoints) => tab.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        let isDown = false;
        const swipe = async (way) => {
            if (!isDown) await touch("touchStart", [finger]);
            isDown = true;
            finger.x += { l: -30, r: 30 }[way] ?? 0;
            finger.y += { u: -30, d: 30 }[way] ?? 0;
            await touch("touchMove", [finger]);
        };
        await steer(tab, turnsOfFirstDive(new Desktop(t)), () => tab.page.touchscreen.tap(finger.x, finger.y),
            swipe, () => tab.screenshot(`${name}-dive`));
        await touch("touchEnd", []);
        await tab.expect("Next dive");
        await tab.screenshot(`${name}-won`);
        await expectStarAfterKill(tab, context, host.url);
    });
}
