// Answers on which a browser could easily differ from the native judge.
// scripts/tests/same-verdict.sh has the same answers at home and in grading.
import { solutionOf } from "./answers";
import { claimHolds } from "./claims";
import type { Page } from "./page";

/** Each is a claim, code for line 4 of a right answer, and what the verdict must say. */
const CASES = [
    ["a failed assert has its line", "assert(count > 99);", "assert failed", "line 4"],
    ["so has a stray pointer", "*(volatile int *)-64 = 1;", "crashed", "line 4"],
    ["and endless recursion", "firstWallHit(box, move, walls, count);", "stack", "line 4"],
    [
        "and a big stack",
        "volatile char a[99999]; a[0] = firstWallHit(box, move, walls, 0).hit;",
        "stack",
    ],
    [
        "and a read past the count",
        "if (count) move.x += 0 * walls[count].x;",
        "outside an array",
        "line 4",
    ],
    [
        "and a pointer into a call that has returned",
        "static Box *last; if (last) move.x += 0 * last->x; last = &box;",
        "no longer exists",
        "line 4",
    ],
    [
        "a change to a const list fails",
        "if (count > 1) ((Box *)walls)[0].w += 1e-12;",
        "given as const",
    ],
    ["a log can be written", 'FILE *f = fopen("log", "a"); fputs("x", f); fclose(f);', "passed"],
    ["a long has 64 bits", "volatile long n = 1L << 40; assert(labs(-n) >> 40 == 1);", "passed"],
    ["an unset variable fails", "double far; if (move.x < far) move.x++;", "with no value"],
    ["so does an unset array", "double far[2]; if (move.x < far[1]) move.x++;", "no value: far."],
    [
        "a crash that only its value causes has its line",
        "double far; if (far > 1) move.x += walls[count].x;",
        "crashed",
        "line 4",
    ],
    ["but not if it is set later", "bool late; late = count > 0; (void)late;", "passed"],
    ["an endless loop is stopped", "while (count == 0) {}", "never returned"],
];

const HEADERS = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
const solution = solutionOf("08-leftover").replace(/^[^]*?(?=^Hit first)/m, "");

export async function endInEachWay(page: Page, site: string): Promise<void> {
    await page.open(`${site}08-leftover.html`);
    for (const [claim = "", code = "", ...wanted] of CASES) {
        await page.write(HEADERS + solution.replace("{", `{ ${code}`));
        claimHolds(claim, await page.check(), ...wanted);
    }
}
