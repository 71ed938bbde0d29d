// The hints of one function at a time, starting with the one that fails, and the line of a slip.
import type { StepFacts } from "../runtime/manifest";
import type { Verdict } from "../runtime/verdict";
import { onAction } from "./actions";
import { find, make, messageOf } from "./dom";
import { shownPane, showPane } from "./panes";
import { read, tryToWrite } from "./storage";
import { fileOf } from "./work";
import { findRepair } from "./workshop";

export class Hints {
    private readonly seen = new Map<string, number>();
    private chosen: string;
    private verdict: Verdict | undefined;
    /** The verdict for which the line has been looked for. */
    private searched: Verdict | undefined;

    constructor(
        private readonly step: StepFacts,
        private readonly goTo: (line: number) => void,
    ) {
        for (const name of step.functions) {
            this.seen.set(name, Number(read(this.keyOf(name))) || 0);
        }
        this.chosen = step.functions[0] ?? "";
        onAction("hints", showPane.bind(null, "hints"));
        onAction("hint", () => {
            // The first press shows the hints that were seen already, if there are any.
            const wantsMore = shownPane() === "hints" || this.seen.get(this.chosen) === 0;
            showPane("hints");
            this.reveal(wantsMore ? 1 : 0);
        });
        find("#next-hint").onclick = this.reveal.bind(this, 1);
    }

    /** Call it with each new verdict. There is none for a stub. */
    follow(verdict?: Verdict): void {
        const failing = verdict?.failure?.function;
        if (failing !== undefined && failing !== this.verdict?.failure?.function) {
            this.chosen = failing;
        }
        this.verdict = verdict;
        find("#pointer").replaceChildren();
        this.draw();
    }

    forget(): void {
        for (const name of this.step.functions) {
            this.setSeen(name, 0);
        }
    }

    /** Older sites kept one count for a step. It is now that of the step's first function. */
    private keyOf(name: string): string {
        return `hints:${this.step.name}${name === this.step.functions[0] ? "" : `:${name}`}`;
    }

    private setSeen(name: string, count: number): void {
        this.seen.set(name, count);
        tryToWrite(this.keyOf(name), count > 0 ? String(count) : null);
    }

    private hintsOfChosen(): HTMLElement[] {
        return [
            ...document.querySelectorAll<HTMLElement>(`[data-function="${this.chosen}"] .hint`),
        ];
    }

    private reveal(more: number): void {
        const hints = this.hintsOfChosen();
        const count = Math.min(hints.length, (this.seen.get(this.chosen) ?? 0) + more);
        this.setSeen(this.chosen, count);
        this.draw();
        hints[count - 1]?.focus();
        void this.pointAtLine();
    }

    private draw(): void {
        const buttons = this.step.functions.map((name) => {
            const onclick = () => {
                this.chosen = name;
                this.draw();
            };
            const fails = name === this.verdict?.failure?.function;
            const button = make("button", { onclick }, fails ? `✗ ${name}` : name);
            button.setAttribute("aria-pressed", String(name === this.chosen));
            return button;
        });
        find("#hinted-functions").replaceChildren(...(buttons.length > 1 ? buttons : []));
        for (const section of document.querySelectorAll<HTMLElement>("[data-function]")) {
            section.hidden = section.dataset.function !== this.chosen;
        }
        const [hints, seen] = [this.hintsOfChosen(), this.seen.get(this.chosen) ?? 0];
        hints.forEach((hint, index) => (hint.hidden = index >= seen));
        find("#next-hint").textContent =
            `Show hint ${seen + 1} of ${hints.length} for ${this.chosen}`;
        find("#next-hint").hidden = seen >= hints.length;
        find("#no-more-hints").hidden = seen < hints.length;
    }

    private async pointAtLine(): Promise<void> {
        const { verdict } = this;
        const lines = fileOf(this.step.name)?.split("\n") ?? [];
        const say = (...parts: HTMLElement[]) => {
            if (verdict === this.verdict) {
                find("#pointer").replaceChildren(...parts);
            }
        };
        if (!verdict?.failure || verdict === this.searched) {
            return;
        }
        this.searched = verdict;
        say(make("p", { className: "searching" }, "Looking for a small slip in your code…"));
        try {
            const { line, mendsTheStep } = await findRepair(this.step.name);
            const onclick = this.goTo.bind(null, line);
            const tests = mendsTheStep ? "every test" : `every test of ${verdict.failure.function}`;
            const pointer = [
                make(
                    "p",
                    {},
                    make("button", { className: "link", onclick }, `Look at line ${line}`),
                ),
                make("pre", {}, lines[line - 1]?.trim() ?? ""),
                make(
                    "p",
                    {},
                    `A small change to that line, or to its place, would make ${tests} pass. If the line looks right, check the values that it uses.`,
                ),
            ];
            say(...(line > 0 ? pointer : []));
        } catch (error) {
            say(make("p", {}, messageOf(error)));
        }
    }
}
