import { eventually } from "./tab.js";

/** A pack's folder with one dive, which is won by steering right. */
export function writeSprint(desktop, name, pearls = 4) {
    const wall = "#".repeat(pearls + 3);
    desktop.write(`${name}/1.txt`, `name: ${name}\nghosts: none\n${wall}\n#P${".".repeat(pearls)}#\n${wall}\n`);
    return `${desktop.home}/${name}`;
}

/** From its chart or its briefing. */
export async function winSprint(tab) {
    await eventually(async () => {
        const words = await tab.words();
        if (words.includes("Copy as bottle")) return;
        await tab.press(/^0:\d\d/m.test(words) && !words.includes("Go on") ? "ArrowRight" : "Enter");
        throw new Error(`not won: ${words}`);
    });
}

/** From the title into dive 1, until the unsteered submarine has its first lane's 270 points. */
export async function swimFirstLane(tab) {
    await tab.click("Expedition");
    await tab.expect("Pearl Trail");
    await tab.press("Enter");
    await tab.expect("270");
}
