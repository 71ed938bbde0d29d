// Judges the answers that `scripts/author answers` wrote, in Chromium, and compares the verdicts.
// It also drags the figures of those steps.
//
//   sweep.ts SITE ANSWERS
import { availableParallelism } from "node:os";
import { filesMatching, readText } from "../builder/project";
import type { Manifest } from "../runtime/manifest";
import type { Verdict } from "../runtime/verdict";
import { type Page, PHONE, visit } from "./page";

const [site = "", answers = ""] = process.argv.slice(2);

// A judge uses one core, and each browser takes about a gigabyte of memory.
const MOST_BROWSERS = Math.min(availableParallelism(), 4);

type Call = (name: string, request: unknown) => Promise<unknown>;
type WithJudge = typeof window & { callJudge: Call };

/** Runs in the page. It speaks to the judge's worker as page/remote.ts does. */
async function startJudge() {
    const manifest = JSON.parse(document.querySelector("#manifest")?.textContent ?? "") as Manifest;
    const worker = new Worker(manifest.workers.judge ?? "", { type: "module" });
    const call: Call = (name, request) =>
        new Promise((resolve, reject) => {
            worker.onmessage = ({
                data,
            }: MessageEvent<{ id?: number; result: unknown; error?: string }>) => {
                if (data.error !== undefined) {
                    reject(new Error(data.error));
                } else if (data.id !== undefined) {
                    resolve(data.result);
                }
            };
            worker.postMessage({ id: 0, name, request });
        });
    await call("start", { manifest, base: document.baseURI });
    (window as WithJudge).callJudge = call;
}

/** Runs in the page. */
async function judge(step: string, files: [string, string][]) {
    const { callJudge } = window as WithJudge;
    const attempt = { step, files: new Map(files), evenIfUntouched: true };
    await callJudge("prepare", attempt);
    const { summary, points, mistake, blocks } = (await callJudge("judge", attempt)) as Verdict;
    const words = blocks.map(({ text }) => text).join("\n");
    return { verdict: `${summary}; ${points} points; ${mistake}`, words };
}

const solutions = filesMatching("solutions/*/*.c").map((path): [string, string] => [
    path.split("/")[1] ?? "",
    readText(path),
]);

/** Gives how many of these answers get their native verdict. Any page of the site may be open. */
async function compareVerdicts(page: Page, paths: string[]): Promise<number> {
    await page.run(startJudge);
    let same = 0;
    for (const path of paths) {
        const step = path.split("/")[0] ?? "";
        const files: [string, string][] = [...solutions, [step, readText(`${answers}/${path}`)]];
        const native = readText(`${answers}/${path.replace(/c$/, "verdict")}`);
        const { verdict, words } = await page.run(judge, step, files);
        if (verdict === native) {
            same++;
        } else {
            console.log(`${path}\n  natively:     ${native}\n  in a browser: ${verdict}\n${words}`);
        }
    }
    return same;
}

/**
 * Runs in the page. Each call presses one more key, on a path through all four directions, because
 * a handle may start at the end of its range.
 */
function hasChangedElseMove(selector: string, still?: string): boolean {
    const figure = document.querySelector(selector) as HTMLElement;
    if (figure.querySelector("svg")?.innerHTML !== still) {
        return true;
    }
    const path = ["Left", "Up", "Right", "Down", "Right", "Down", "Left", "Up"];
    const presses = Number(figure.dataset.presses ?? 0);
    figure.dataset.presses = String(presses + 1);
    const key = `Arrow${path[presses % path.length] ?? ""}`;
    for (const handle of figure.querySelectorAll(".handle")) {
        handle.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
    }
    return false;
}

/** Throws if one of the lesson's figures cannot be dragged. */
async function dragFigures(page: Page): Promise<void> {
    await page.find("figure");
    const names = await page.run(() =>
        [...document.querySelectorAll("figure")].map(({ dataset }) => dataset.figure),
    );
    for (const figure of names.map((name = "") => `[data-figure="${name}"]`)) {
        await page.find(`${figure} .handle`);
        const still = await page.run(
            (at) => document.querySelector(at)?.innerHTML,
            `${figure} svg`,
        );
        await page.until(hasChangedElseMove, figure, still);
    }
}

const steps = filesMatching("*", answers);
const browsers = Math.min(MOST_BROWSERS, steps.length);
let matching = 0;

async function sweepShare(share: number): Promise<void> {
    const own = steps.filter((_, at) => at % browsers === share);
    // With a touch screen, a lesson fetches no compiler.
    await visit(site, PHONE, async (page) => {
        for (const step of own) {
            await page.open(`${step}.html`);
            await dragFigures(page);
        }
        const paths = own.flatMap((step) => filesMatching(`${step}/*.c`, answers));
        const same = await compareVerdicts(page, paths);
        matching += same;
    });
}

await Promise.all([...Array(browsers).keys()].map(sweepShare));
const total = filesMatching("*/*.c", answers).length;
console.log(`In ${steps.length} lessons every figure drags.`);
console.log(`${matching} of ${total} answers get the same verdict, points and diagnosis.`);
process.exitCode = total > 0 && matching === total ? 0 : 1;
