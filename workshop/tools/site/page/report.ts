// Lays out the judge's blocks. judge/blocks.h says what each kind means.
import type { Block, BlockKind, Place, Verdict } from "../runtime/verdict";
import { make } from "./dom";
import type { Mark } from "./editor";

const VALUE_LABELS: Partial<Record<BlockKind, string>> = {
    call: "call",
    expected: "expected",
    got: "got",
    printed: "printed",
    calls: "it called",
};

// A question starts with what the code did wrong, which must not be read as a rule.
const HEADINGS: Partial<Record<BlockKind, string>> = {
    question: "What happened: ",
    rule: "About this test: ",
};

const SIGNS: Partial<Record<BlockKind, string>> = {
    claim: "✗",
    otherFailed: "✗",
    otherPassed: "✓",
};

/** With `goTo`, its place is a button. */
function messageAt({ kind, text }: Block, place: Place, goTo?: (line: number) => void) {
    const words = `line ${place.line}`;
    const onclick = () => goTo?.(place.line);
    const where = goTo ? make("button", { className: "link", onclick }, words) : words;
    const message = make("p", {}, make("strong", {}, kind), " on ", where, `: ${text}`);
    const code = place.code ? [make("pre", {}, place.code.trim())] : [];
    return make("div", { className: kind }, message, ...code);
}

function elementOf(block: Block, goTo?: (line: number) => void): HTMLElement {
    const { kind, text, place, svg } = block;
    const [label, sign] = [VALUE_LABELS[kind], SIGNS[kind]];
    if (place) {
        return messageAt(block, place, goTo);
    }
    if (svg !== undefined) {
        const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        return make("img", { src, alt: "A picture of the call that failed" });
    }
    if (label !== undefined) {
        const parts = [make("span", {}, label), " ", make("code", {}, text)];
        return make("p", { className: `value ${kind}` }, ...parts);
    }
    if (kind === "seed") {
        return make("p", { className: kind }, "This call is one of many random cases.");
    }
    const start = sign === undefined ? [] : [make("span", { className: "sign" }, sign), " "];
    const words = (HEADINGS[kind] ?? "") + text;
    return make(kind === "code" ? "pre" : "p", { className: kind }, ...start, words);
}

/** For an element with the class "blocks". */
export function blocksOf({ blocks }: Pick<Verdict, "blocks">, goTo?: (line: number) => void) {
    // The diagnosis must be in view in a low pane, so the picture moves down behind it.
    const isDiagnosis = ({ kind }: Block) => ["fact", "question", "rule"].includes(kind);
    const pictures = blocks.filter(({ kind }) => kind === "picture");
    const others = blocks.filter(({ kind }) => kind !== "picture");
    const at = Math.max(
        others.findLastIndex(isDiagnosis) + 1,
        blocks.findIndex(({ svg }) => svg),
    );
    others.splice(at, 0, ...pictures);
    return others.map((block) => elementOf(block, goTo));
}

export function marksOf({ marks }: Pick<Verdict, "marks">): Mark[] {
    return marks.flatMap(({ kind, text, place }) =>
        place ? { ...place, severity: kind === "error" ? "error" : "warning", message: text } : [],
    );
}
