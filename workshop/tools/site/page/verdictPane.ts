// The pane under the editor: a step's standing, its verdict, what to do next, and the sum of points.
import type { StepFacts } from "../runtime/manifest";
import type { Action, Score, Verdict } from "../runtime/verdict";
import { buttonFor } from "./actions";
import { afterLastStep, manifest } from "./assets";
import { find, make } from "./dom";
import { blocksOf } from "./report";
import { pointsInWords, type Standing, standingInWords, standingOf } from "./workshop";

function linkTo(name: string, before = ""): HTMLAnchorElement {
    const { title = name, number } = manifest.steps.find((step) => step.name === name) ?? {};
    return make("a", { href: `${name}.html` }, `${before}step ${number ?? ""}, ${title}`);
}

function primary<Control extends HTMLElement>(control: Control): Control {
    control.classList.add("button", "primary");
    return control;
}

function controlsFor({ name, step }: Action): HTMLElement[] {
    switch (name) {
        case "debug":
            return [primary(buttonFor(name))];
        case "hint":
        case "reset":
            return [buttonFor(name)];
        case "switch":
            return [primary(linkTo(step, "Go to "))];
        case "next":
            return [primary(linkTo(step, "Next: "))];
        case "finish": {
            const [href, words] = afterLastStep();
            return [primary(make("a", { href }, words))];
        }
        default:
            // The lesson and the editor are on this page, and the rest cannot happen in a browser.
            return [];
    }
}

function lineOf({ function: name, points, fullPoints, reason }: Score): HTMLElement {
    const share = make("span", {}, `${points} of ${fullPoints}`);
    return make("li", {}, share, " ", make("span", {}, make("code", {}, name), ` ${reason}`));
}

export class VerdictPane {
    private shownBlocks = "";

    constructor(
        private readonly step: StepFacts,
        private readonly goTo: (line: number) => void,
    ) {}

    /** What is known with no compiler. */
    showStanding(standing: Standing, note = ""): void {
        const { state } = standing;
        find("#result").dataset.state = find('#tabs [data-action="verdict"]').dataset.state = state;
        find("#summary").textContent = standingInWords(standing);
        find("#points").textContent = `${pointsInWords(standing)} of ${this.step.points} points`;
        find("#blocks").replaceChildren(...(note ? [make("p", { className: "note" }, note)] : []));
        find("#actions").replaceChildren();
        find("#sum").hidden = true;

        const needs = this.step.needs.filter((name) => {
            const earlier = standingOf(name);
            return earlier.state !== "passed" && !earlier.isStale;
        });
        const links = needs.flatMap((name, at) => [at > 0 ? "; " : "", linkTo(name)]);
        find("#needs").replaceChildren(
            "This step calls your earlier code. First pass ",
            ...links,
            ".",
        );
        find("#needs").hidden = state !== "not started" || needs.length === 0;
    }

    showVerdict(verdict: Verdict): void {
        const { scrollTop } = find("#result");
        const offersSolution = verdict.state === "passed" && this.step.solution !== undefined;
        this.showStanding(verdict);
        find("#blocks").replaceChildren(...blocksOf(verdict, this.goTo));
        find("#actions").replaceChildren(
            ...verdict.actions.flatMap(controlsFor),
            ...(offersSolution ? [buttonFor("compare")] : []),
        );
        find("#sum ul").replaceChildren(...verdict.scores.map(lineOf));
        find("#sum").hidden = verdict.scores.length === 0 || verdict.state === "passed";
        // A verdict that says something new starts at its top.
        const blocks = JSON.stringify(verdict.blocks);
        find("#result").scrollTop = blocks === this.shownBlocks ? scrollTop : 0;
        this.shownBlocks = blocks;
    }

    showTrouble(message: string): void {
        const summary = "could not be checked";
        this.showStanding({ state: "fault", summary, points: 0, mayEarnMore: true }, message);
        find("#actions").replaceChildren(primary(buttonFor("check", "Try again")));
    }
}
