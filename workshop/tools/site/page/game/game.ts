// The game's page: the learner changes the level and the rules, plays them, and exports the game.
import { rangesOf } from "../../runtime/ranges";
import { make, messageOf, oneAtATime } from "../dom";
import { notify } from "../notice";
import {
    BACKSTOP_SECONDS,
    buildFile,
    gatherCode,
    PAUSE_MILLISECONDS,
    Simulation,
    withLibrary,
} from "../playground/simulation";
import type { Code } from "../playground/simulator";
import { fileOf, onWorkChanged } from "../work";
import { standingOf } from "../workshop";
import { exportedGame } from "./export";
import { level, rules, RULES_STEP } from "./files";
import { GameView } from "./view";
import { Workbench } from "./workbench";

const LEVEL_PAUSE_MILLISECONDS = 150;

function whoseCode({ steps }: Code): string {
    const yours = rangesOf(steps.filter(({ written }) => written.length > 0));
    const broken = rangesOf(steps.filter(({ problem }) => problem));
    const lead = yours
        ? `The game runs on your code for these steps: ${yours}.`
        : "None of your code runs yet.";
    return broken ? `${lead} Left out because it does not build: ${broken}.` : lead;
}

class GamePage {
    readonly restart = oneAtATime(() => this.start());
    readonly view = new GameView(
        async (frames) => (await this.simulation.worker()).call("play", frames, BACKSTOP_SECONDS),
        this.restart,
    );
    readonly owners = make("p", { role: "status", className: "owners" }, "Loading…");
    readonly workbench = new Workbench(
        (file) => {
            this.restartSoon(file === level ? LEVEL_PAUSE_MILLISECONDS : PAUSE_MILLISECONDS);
        },
        () => void this.export(),
    );
    private readonly simulation = new Simulation();
    /** The code of the steps. Undefined once one of them has changed. */
    private engine: Promise<Code> | undefined;
    /** What is playing, if that is the learner's latest work. */
    private playing: { code: Code; level: string } | undefined;
    private started = Promise.resolve();
    private pause: ReturnType<typeof setTimeout> | undefined;

    /** Work that changes in another tab must not interrupt a game. */
    takeChange(name: string): void {
        const changed = [level, rules].filter((file) => file.reread());
        changed.forEach((file) => {
            this.workbench.show(file);
        });
        const isOfAStep = name !== level.name && name !== rules.name;
        this.engine = isOfAStep ? undefined : this.engine;
        if (isOfAStep || changed.length > 0) {
            if (this.view.isInProgress) {
                this.owners.textContent = "Your work has changed. Restart to play the new version.";
            } else {
                this.restartSoon(PAUSE_MILLISECONDS);
            }
        }
    }

    private restartSoon(milliseconds: number): void {
        clearTimeout(this.pause);
        this.pause = setTimeout(this.restart, milliseconds);
    }

    /** The engine, with the learner's copy of the rules. Undefined if that does not build. */
    private async code(): Promise<Code | undefined> {
        const engine = await (this.engine ??= gatherCode());
        const step = RULES_STEP?.name ?? "";
        const starter =
            standingOf(step).state === "passed" ? (fileOf(step) ?? undefined) : undefined;
        if (starter !== rules.starter) {
            rules.starter = starter;
            this.workbench.show(rules);
        }
        const { text } = rules;
        if (text === undefined) {
            return engine;
        }
        const { bytes, errors, marks } = await buildFile(step, text);
        if (text === rules.text) {
            this.workbench.mark(marks);
        }
        if (!bytes) {
            const words = errors.map(({ text, place }) =>
                place ? `line ${place.line}: ${text}` : text,
            );
            this.workbench.say(`The rules do not build. ${words.join("\n")}`, true);
        }
        return bytes && withLibrary(engine, step, bytes, text);
    }

    /** With a mistake in either file, the last good game plays on. */
    private start(): Promise<void> {
        const starting = async () => {
            const code = await this.code();
            const text = level.text ?? "";
            this.playing = undefined;
            if (code) {
                const { levelProblem, problem } = await this.simulation.startGame(code, text);
                this.owners.textContent = whoseCode(code);
                this.workbench.say(
                    levelProblem && `The level has a mistake: ${levelProblem}`,
                    true,
                );
                if (!levelProblem) {
                    this.view.showProblem(problem);
                    this.playing = { code, level: text };
                }
            }
        };
        return (this.started = starting().catch((error: unknown) => {
            this.engine = this.playing = undefined;
            this.view.showProblem(`${messageOf(error)}\nRestart tries again.`);
        }));
    }

    private async export(): Promise<void> {
        clearTimeout(this.pause);
        await this.started;
        await this.start();
        if (!this.playing || this.view.hasProblem) {
            notify("The game was not exported, because it has a mistake. Mend that first.");
            return;
        }
        try {
            const file = await exportedGame(this.playing.code, this.playing.level);
            make("a", { href: URL.createObjectURL(file), download: "my-game.html" }).click();
            this.workbench.say(
                "my-game.html is your whole game. Open it, send it, or put it on any web host.",
            );
        } catch (error) {
            this.workbench.say(messageOf(error), true);
        }
    }
}

export function mountGame(element: HTMLElement): void {
    const page = new GamePage();
    element.classList.add("game-page");
    element.replaceChildren(
        make("div", {}, page.view.element, page.owners),
        page.workbench.element,
    );
    onWorkChanged(page.takeChange.bind(page));
    page.restart();
    page.view.focus();
}
