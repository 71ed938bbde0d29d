// Stepping through a failing call, in a students' edition and on a phone.
//
//   stepping.ts FOLDER      it holds class/, an edition that has step 09
import { claim, claimHolds } from "./claims";
import { type Page, PHONE, visit } from "./page";

const [folder = ""] = process.argv.slice(2);

const LOOPING = `#include <stdio.h>
#define TWICE(x) (2 * (x))
typedef struct { int passes; double last[2]; } Notes; // Flèches
static double half(double x) { return x / 2; }
Vec2 slide(Vec2 v, Vec2 normal) {
    Notes notes = {0};
    Vec2 wrong;
    for (int i = 0; i < 3; i++)
        notes.passes += TWICE(i);
    wrong = scale(normal, half(14));
    printf("<b>%d</b>", notes.passes);
    return wrong;
}
`;

function slideThat(body: string): string {
    return `Vec2 slide(Vec2 v, Vec2 normal) {\n    int n = 0;\n${body}\n    return v;\n}\n`;
}

async function stepThrough(page: Page, text: string): Promise<void> {
    await page.store("file:09-slide", text);
    await page.click("#tabs button", "Verdict");
    await page.check();
    await page.click("#result button", "Step through");
    await page.find("#stepper .current");
}

async function shownAfter(page: Page, ...keys: string[]): Promise<string> {
    for (const key of keys) {
        await page.press(key);
    }
    return `${await page.text(".listing .current")} | ${await page.text("#stepper")}`;
}

function pictureOf(page: Page): Promise<string> {
    return page.run(() =>
        decodeURIComponent(document.querySelector<HTMLImageElement>("#stepper img")?.src ?? ""),
    );
}

async function stepThroughLoop(page: Page): Promise<void> {
    await stepThrough(page, LOOPING);
    claimHolds(
        "a trace opens on the arguments",
        await shownAfter(page),
        "normal) { v = (",
        "1 of ",
    );
    await page.click("#stepper button", "Next");
    claimHolds(
        "Next shows a value of the learner's own type",
        await shownAfter(page),
        "notes = {passes: 0, last: [0, 0]} |",
    );
    claimHolds(
        "a variable with no value says so",
        await shownAfter(page, "ArrowRight"),
        "wrong = not set |",
    );
    await page.press("ArrowRight");
    await page.click(".passes button", "3");
    claimHolds(
        "a loop shows its passes",
        await shownAfter(page),
        "pass 3 of 3, i = 2 |",
        "1 0 0 2 1 2 3 2 6",
    );
    claimHolds("Back goes back", await shownAfter(page, "ArrowLeft"), "notes.passes = 2 |");
    await page.click(".listing li", "static double half");
    claimHolds("it goes into a helper", await shownAfter(page), "x = 14 |", "slide › half");
    claim("a vector is not drawn before it is set", !(await pictureOf(page)).includes(">wrong"));
    claimHolds(
        "the end has what was printed",
        await shownAfter(page, "End"),
        'printed "<b>6</b>"',
        "returns (",
    );
    claimHolds(
        "vectors are drawn on the failure's picture",
        await pictureOf(page),
        ">wrong",
        ">expected<",
    );
    await page.press("Escape");
}

await visit(folder, PHONE, async (page) => {
    await page.open("class/09-slide.html");
    await page.until(() => document.querySelector(".cm-content"));
    await stepThroughLoop(page);

    await stepThrough(page, slideThat("int few[3];\nwhile (n < 5000) n++;\nfew[n] = 1;"));
    claimHolds(
        "a long call is recorded up to its crash",
        await shownAfter(page, "End"),
        "few[n] = 1; stopped here |",
        "n 5000",
        "did not finish",
    );
    await page.press("Escape");
    const rightAtFirst = "double far;\nif (far > 0) v = sub(v, scale(normal, dot(v, normal)));";
    await stepThrough(page, `#include "given.h"\n${slideThat(rightAtFirst)}`);
    claimHolds(
        "a call that an unset value makes fail is reached again",
        await shownAfter(page, "End"),
        "return v;",
        "far not set",
    );
    await page.press("Escape");
    await stepThrough(page, slideThat("while (n < 5) n *= 2;"));
    claimHolds(
        "an endless loop is cut short",
        await shownAfter(page, "End"),
        "n *= 2; stopped here |",
        "still running",
    );
    await page.click("button", "Edit this line");
    claimHolds("the editor opens on that line", await page.text(".cm-activeLine"), "while (n < 5)");
});
