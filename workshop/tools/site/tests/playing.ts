// The front room, the playground and the game, by keys and by touch. scripts/tests/site.sh runs it.
//
//   playing.ts FOLDER      it holds whole/ and class/, a students' edition of steps 09 to 12
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { readText } from "../builder/project";
import { claim, claimComes } from "./claims";
import { type Page, PHONE, visit } from "./page";

const [folder = ""] = process.argv.slice(2);
const exported = `${folder}/my-game.html`;

// As in page/playground/simulation.ts.
const PAUSE_MILLISECONDS = 600;

const SIGN = "</pre></script><b id=injected>&amp;";
const LEVEL = `"${SIGN}"\n\n   P        F\n##############\n`;

// They print what the tests cannot read from the picture.
const RULES = `#include <stdio.h>\n${readText("solutions/29-game/gameRules.c")}`.replace(
    /^void updateGame.*\{$/m,
    `$&\nprintf("run %g won %d\\n", input.run, game->won);`,
);

function reports(page: Page, pattern: RegExp) {
    const holds = (source: string) =>
        new RegExp(source, "s").test(document.querySelector("canvas")?.dataset.report ?? "");
    return page.until(holds, pattern.source);
}

/** Both in the same frame, however busy the machine is. */
async function holdUpAndRight(page: Page): Promise<void> {
    await page.run(() => {
        for (const code of ["ArrowUp", "ArrowRight"]) {
            document
                .querySelector("canvas")
                ?.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
        }
    });
}

/** One finger on each of the touch pads' buttons with these labels. With none, it lifts them all. */
async function touch(
    page: Page,
    type: "Start" | "Move" | "End",
    ...labels: string[]
): Promise<void> {
    for (const label of labels) {
        await page.find(".pad button", label);
    }
    const touchPoints = await page.run((wanted) => {
        const buttons = [...document.querySelectorAll(".pad button")];
        return wanted.map((label, id) => {
            const box =
                buttons.find((one) => one.textContent === label)?.getBoundingClientRect() ??
                new DOMRect();
            return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
        });
    }, labels);
    await page.devTools("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
}

function slideThat(body: string): string {
    return `#include <stdlib.h>\nVec2 slide(Vec2 v, Vec2 normal) {\n${body}\n}\n`;
}

async function playEdition(page: Page): Promise<void> {
    await page.open("class/index.html");
    await reports(page, /frame [1-9]/);
    const yellowPixels = await page.run(() => {
        const canvas = document.querySelector("canvas") as HTMLCanvasElement;
        const picture = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
        const isYellow = (red: number, at: number, all: Uint8ClampedArray) =>
            at % 4 === 0 && red > (all[at + 2] ?? 0) + 100;
        return picture?.data.filter(isYellow).length ?? 0;
    });
    claim("the front room shows its box", yellowPixels > 300, String(yellowPixels));
    await page.click("button", "Stop");
    await holdUpAndRight(page);
    await claimComes(
        "the front room of a students' edition stops",
        reports(page, /centre \(32[\d.]+, 120[\d.]*\), moved \(0, 0\)/),
    );
    await page.press("t");
    await claimComes(
        "and slides, though it has no slide",
        reports(page, /centre \((839|840)[\d.]*, 120/),
    );
    await page.open("class/play.html");
    await claimComes(
        "its playground names the step that it lacks",
        reports(page, /Finish 10-move-and-slide first/),
    );
}

async function playScenes(page: Page): Promise<void> {
    await page.open("whole/play.html");
    await reports(page, /frame [1-9]/);
    await page.press("c");
    await holdUpAndRight(page);
    await claimComes(
        "a contact can be caught, pass by pass",
        reports(page, /paused.*> 1\. moveAndSlide sweeps \(2.83, -2.83\), hits/),
    );
    await page.press("p");

    await page.store("file:09-slide", slideThat("for (;;) {}"));
    await claimComes("an endless loop is named", reports(page, /Your slide never returned/));
    await page.store("file:09-slide", slideThat("return *(Vec2 *volatile){0};"));
    await claimComes(
        "so is a crash, with its cause",
        reports(page, /Your slide crashed.*NULL pointer/),
    );
    await page.store("file:09-slide", readText("solutions/09-slide/slide.c"));
    await claimComes(
        "a right slide then takes over",
        reports(page, /centre \((839\.\d+|840), 120.*yours: slide/),
    );
    await page.click("button", "hopper");
    await claimComes(
        "the bug hunt runs as it comes",
        reports(page, /^hopper.*yours: slide, moveHopper/),
    );
}

async function makeGame(page: Page): Promise<void> {
    await page.open("whole/game.html");
    await page.find(".owners", "your code for these steps: 09");
    await page.write("F\n#", ".level-pane");
    await claimComes(
        "a mistake in the level is named",
        page.find(".problem", /level has a mistake.*no P/),
    );
    await page.write(LEVEL, ".level-pane");
    await page.click("button", "Rules");
    await page.click("button", "Show me the finished rules");
    await page.write(`${RULES}int unfinished =`, ".rules-pane");
    await claimComes(
        "so is one in the rules",
        page.find(".problem", /rules do not build\. line \d+/),
    );
    await page.write(RULES, ".rules-pane");
    await page.find(".printed", "won 0");

    await page.click("canvas");
    await page.keys("keyDown", "ArrowRight");
    await claimComes(
        "the learner's rules play in the learner's level",
        page.find(".printed", "won 1"),
    );
    await page.keys("keyUp", "ArrowRight");
    await page.store(
        "file:09-slide",
        `// typed in another tab\n${readText("solutions/09-slide/slide.c")}`,
    );
    await page.find(".owners", "Restart to play");
    await sleep(2 * PAUSE_MILLISECONDS);
    claim(
        "typing in another tab does not restart the game",
        await page.has(".printed", /won 1\s*$/),
    );
    writeFileSync(exported, await page.download("button", "Export"));
    claim(
        "the step's own file is untouched",
        await page.run(() => localStorage.getItem("move-and-slide:file:29-game") === null),
    );
}

async function touchScenes(page: Page): Promise<void> {
    await page.open("whole/play.html#coins");
    await reports(page, /^coins.*the ray ends at \(370, 503\)/);
    await touch(page, "Start", "→", "break");
    await claimComes(
        "two thumbs walk and break a brick",
        reports(page, /centre \(4\d\d[\d.]*, 50.*coins 1 of 4/),
    );
    await touch(page, "End");
    await page.click("button", "first-person");
    await touch(page, "Start", "strafe left");
    await claimComes("a thumb strafes", reports(page, /centre \(100, -24[\d.]*, 1\d\d/));
    await touch(page, "End");
}

async function touchExportedGame(page: Page): Promise<void> {
    await page.session.send("/url", { url: pathToFileURL(exported).href });
    await claimComes("an exported game plays from disk", page.find(".printed", "run 0 won 0"));
    const fits = () =>
        [...document.querySelectorAll("canvas, .pad, .restart")].every((element) => {
            const { right, bottom, width } = element.getBoundingClientRect();
            return width > 0 && right <= innerWidth && bottom <= innerHeight;
        });
    claim("on a phone's side, its picture and its buttons fit", await page.run(fits));
    await touch(page, "Start", "←");
    await page.find(".printed", "run -1");
    await touch(page, "Move", "→");
    await claimComes("a thumb slides from left to right", page.find(".printed", "run 1"));
    await touch(page, "End");
    await page.click("button", "Restart");
    await touch(page, "Start", "→");
    await claimComes("and finishes the game", page.find(".printed", "won 1"));
    const [level, notices, isInjected] = await page.run(() => [
        document.querySelector("#level")?.textContent,
        document.querySelector("#notices")?.textContent,
        document.querySelector("#injected") !== null,
    ]);
    claim("the level's text stays text", level === LEVEL && !isInjected, String(level));
    claim("the C library's notice is there", String(notices).includes("wasi-libc"));
}

await visit(folder, { width: 1100, height: 800 }, async (page) => {
    await playEdition(page);
    await playScenes(page);
    await makeGame(page);
    const errors = await page.scriptErrors();
    claim("no script failed", errors.length === 0, errors.join("\n"));
});
await visit(folder, PHONE, async (page) => {
    await touchScenes(page);
    await page.open("whole/game.html");
    await page.until(() => document.querySelector(".level-pane .cm-scroller")?.scrollTop);
    claim("the game's page opens at the game", (await page.run(() => scrollY)) === 0);
});
// In a browser of its own: after the scenes, emulated touches did not reach a page from disk.
await visit(folder, { ...PHONE, width: 800, height: 360 }, touchExportedGame);
