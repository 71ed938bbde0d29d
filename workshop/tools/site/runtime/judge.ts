// Runs the judge (tools/judge, compiled to wasm), and gives it files, a compiler and suites.
// host/judge/answers.c has the functions that this calls.
import type { FailedRun } from "../trace/record";
import { candidateTester } from "./candidates";
import type { Imports } from "./instance";
import { placeOfCrash } from "./place";
import { type Libraries, Process, Stopped } from "./process";
import { Rewinding } from "./rewinding";
import { type Bindings, Suite } from "./suite";
import { buildLibrary, buildUnchecked, type Files, PRELUDE, type StepRecipe } from "./toolchain";
import type { Attempt, Block, Verdict, VerdictData } from "./verdict";

type Path = "file" | "folder" | "stub" | "pristine" | "header" | "suite" | "figures" | Elsewhere;
type Elsewhere = "lesson" | "hints" | "given" | "released" | "solution";

/** What host/judge/answers.c tells of a step. */
export type Step = Record<Path | "name" | "prelude" | "standIns", string> &
    Record<"flags" | "functions" | "needs" | "support", string[]> &
    Record<"number" | "points", number>;

interface Library {
    step: Step;
    /** What was compiled, which may be a changed copy of the learner's file. */
    text?: string | Uint8Array;
    module?: WebAssembly.Module;
    bytes?: Uint8Array;
    messages: string;
    includes: string[];
}

export interface JudgeParts {
    program: WebAssembly.Module;
    project: Files;
    /** The finished steps, so that they need not be compiled. */
    finished?: Libraries;
    /** Each step's program. It must be there before that step is judged. */
    suites?: Libraries;
}

// Enough for every step's latest file, and for going back and forth in one.
const REMEMBERED = 100;

// No verdict can be given while a hint searches for a line.
const REPAIR_SECONDS = 6;

function words(text = ""): string[] {
    return text.split(/\s+/).filter(Boolean);
}

/** A cache that drops its least recently used entry. */
function remember<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
    const value = known.get(key) ?? make();
    known.delete(key);
    known.set(key, value);
    if (known.size > REMEMBERED) {
        known.delete(known.keys().next().value ?? "");
    }
    return value;
}

/** The files in a rule for make, spelt as the judge spells them. */
function includesIn(rule: string, source: string): string[] {
    return words(rule.replaceAll("\\\n", " "))
        .slice(1)
        .map((path) => new URL(path, "file:///").pathname.slice(1))
        .filter((path) => path !== source && path !== PRELUDE && !path.startsWith("usr/"));
}

export function recipeFor({ flags, prelude, folder }: Step, source: string): StepRecipe {
    return { source, flags, prelude, folder };
}

export class Judge {
    readonly steps: Step[];
    readonly creditRule: string;
    private files: Map<string, string | Uint8Array>;
    private readonly built = new Map<string, [name: string, Library]>();
    private readonly reports = new Map<string, string>();
    private readonly suites = new Map<string, Suite>();
    private builds = 0;
    private readonly processes = new Rewinding(() => this.start());
    private told: Record<string, string> = {};
    private complaint = "";

    /** The libraries of the current verdict, by name. */
    private readonly libraries = new Map<string, Library>();
    /** The bindings of each run of a suite for the current verdict. */
    private runs: string[] = [];
    private deadline = 0;

    constructor(private readonly parts: JudgeParts) {
        this.files = new Map(parts.project);
        const { names, creditRule = "" } = this.ask("listSteps");
        this.creditRule = creditRule;
        this.steps = words(names).map((name) => {
            const told = this.ask("describeStep", name);
            const lists = [told.flags, told.functions, told.needs, told.support];
            const [flags, functions, needs, support] = lists.map(words);
            const [number, points] = [told.number, told.points].map(Number);
            return { ...told, name, flags, functions, needs, support, number, points } as Step;
        });
    }

    judge({ step: name, files, evenIfUntouched = false }: Attempt): Verdict {
        this.useFiles(files);
        const told = this.ask("judgeStep", name, Number(evenIfUntouched));
        const verdict = JSON.parse(told.verdict ?? "") as VerdictData;
        const compiled = this.libraries.get(told.library ?? "")?.module;
        return { ...verdict, library: verdict.state === "broken" ? undefined : compiled };
    }

    /** The line on which one small change mends the first failure, or 0. */
    findRepair({ step, files }: Attempt): { line: number; mendsTheStep: boolean } {
        this.useFiles(files);
        this.deadline = performance.now() + 1000 * REPAIR_SECONDS;
        const { line, mendsTheStep } = this.ask("findRepair", step);
        return { line: Number(line), mendsTheStep: Boolean(mendsTheStep) };
    }

    /** Whether the text differs from the step's stub only in comments and spacing. */
    isUntouched(step: string, text: string): boolean {
        this.useFiles(new Map([[step, text]]));
        return Boolean(this.ask("compareWithStub", step).isUntouched);
    }

    declarationTable(headers: string[]): string {
        return this.ask("describeHeaders", headers.join(" ")).table ?? "";
    }

    /** The step's file, compiled but not tested. There are no bytes if it does not build. */
    buildOnly({ step, files }: Attempt): { bytes?: Uint8Array; errors: Block[]; marks: Block[] } {
        this.useFiles(files);
        const { library = "", errors = "", marks = "" } = this.ask("buildStep", step);
        const { bytes } = this.libraries.get(library) ?? {};
        return {
            bytes,
            errors: JSON.parse(errors) as Block[],
            marks: JSON.parse(marks) as Block[],
        };
    }

    /** All that is needed to run the failing call again. Undefined if no test fails. */
    failedRun({ step: name, files }: Attempt): FailedRun | undefined {
        this.useFiles(files);
        const told = this.ask("judgeStep", name, 1);
        const { failure, blocks } = JSON.parse(told.verdict ?? "") as VerdictData;
        const library = this.libraries.get(told.library ?? "")?.module;
        if (!failure || !library) {
            return undefined;
        }
        const step = this.stepNamed(name);
        const file = this.files.get(step.stub);
        const source = typeof file === "string" ? file : new TextDecoder().decode(file);
        const recipe = recipeFor(step, step.stub);
        return {
            ...{ ...failure, blocks, source, library, program: this.programOf(step) },
            bindings: this.modulesIn(this.bindingsOfRun(step, told.library ?? "")),
            instrumented: this.ask("instrument", source),
            build: (text, flags) =>
                buildLibrary(recipe, new Map([...this.files, [step.stub, text]]), flags),
        };
    }

    warmUp(): void {
        for (const step of this.steps.slice(0, 1)) {
            this.compile(step, step.pristine);
        }
    }

    private useFiles(files: Attempt["files"]): void {
        const own = this.steps.map((step) => {
            const text = files.get(step.name) ?? this.parts.project.get(step.pristine) ?? "";
            return [step.stub, text] as const;
        });
        this.files = new Map([...this.parts.project, ...own]);
        this.libraries.clear();
        this.runs = [];
    }

    private start(): Process {
        const process: Process = new Process(this.parts.program, {
            imports: {
                ...this.machine(() => process),
                tell: (key, value) => (this.told[process.text(key)] = process.text(value)),
            },
            onPrint: (bytes) => (this.complaint += new TextDecoder().decode(bytes)),
        });
        process.call("listSteps");
        return process;
    }

    /** The judge never frees memory, so each question starts from a fresh copy. */
    private ask(question: string, step = "", ...values: number[]): Record<string, string> {
        this.told = {};
        this.complaint = "";
        try {
            const process = this.processes.fresh();
            process.call(question, process.putText(step), ...values);
        } catch (error) {
            const { complaint } = this;
            throw error instanceof Stopped && complaint ? new Error(complaint.trim()) : error;
        }
        return this.told;
    }

    private machine(process: () => Process): Imports {
        const ofTexts =
            (answer: (...texts: string[]) => string) =>
            (...pointers: number[]) =>
                process().putText(answer(...pointers.map((pointer) => process().text(pointer))));
        return {
            readFile: (path, size) => {
                const file = this.files.get(process().text(path));
                if (file === undefined) {
                    return 0;
                }
                const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
                process().setWord(size, bytes.length);
                return process().putText(bytes);
            },
            writeFile: (path, text) => this.files.set(process().text(path), process().text(text)),
            listFiles: ofTexts(() => [...this.files.keys()].sort().join("\n")),
            build: ofTexts((step, source) => this.build(this.stepNamed(step), source)),
            isBuilt: (name) => this.libraries.get(process().text(name))?.module !== undefined,
            messagesOf: ofTexts((name) => this.libraries.get(name)?.messages ?? ""),
            includesOf: ofTexts((name) => this.libraries.get(name)?.includes.join(" ") ?? ""),
            namesWantedBy: ofTexts((name) => this.namesWantedBy(name).join(" ")),
            runSuite: ofTexts((step, bindings) => this.report(this.stepNamed(step), bindings)),
            buildCandidates: ofTexts((step, source) =>
                this.buildCandidates(this.stepNamed(step), source),
            ),
            survivors: ofTexts((library, own, tests, count) =>
                this.survivors(library, own, words(tests).map(Number), Number(count)),
            ),
            isOutOfTime: () => performance.now() > this.deadline,
        };
    }

    private stepNamed(name: string): Step {
        const step = this.steps.find((one) => one.name === name);
        if (!step) {
            throw new Error(`There is no step ${name}.`);
        }
        return step;
    }

    private programOf({ name }: Step): WebAssembly.Module {
        const program = this.parts.suites?.get(name);
        if (!program) {
            throw new Error(`The suite of ${name} is not loaded.`);
        }
        return program;
    }

    private compile(step: Step, source: string): Library {
        const isFinished = [step.given, step.released, step.solution].includes(source);
        const finished = isFinished ? this.parts.finished?.get(step.name) : undefined;
        if (finished) {
            return { step, module: finished, messages: "", includes: [] };
        }
        const { bytes, messages, rule = "" } = buildLibrary(recipeFor(step, source), this.files);
        const module = bytes && new WebAssembly.Module(bytes);
        const text = this.files.get(source);
        return { step, text, module, bytes, messages, includes: includesIn(rule, source) };
    }

    private build(step: Step, source: string): string {
        const text = this.files.get(source);
        const [name, library] = remember(
            this.built,
            `${source} ${typeof text === "string" ? text : ""}`,
            (): [string, Library] => [`library${this.builds++}`, this.compile(step, source)],
        );
        this.libraries.set(name, library);
        return name;
    }

    private buildCandidates(step: Step, source: string): string {
        const { bytes, messages } = buildUnchecked(recipeFor(step, source), this.files);
        const module = bytes && new WebAssembly.Module(bytes);
        this.libraries.set("candidates", { step, module, messages, includes: [] });
        return "candidates";
    }

    /** The report of mutation/host.h. `library` takes the place of `own`. */
    private survivors(library: string, own: string, tests: number[], count: number): string {
        const { step } = this.libraries.get(library) as Library;
        const bindings = this.bindingsOfRun(step, own).replace(
            RegExp(`=${own}\\b`, "g"),
            `=${library}`,
        );
        const passes = candidateTester(this.programOf(step), this.modulesIn(bindings), tests);
        const survivors = [...Array(count).keys()].filter(passes);
        return survivors.map((candidate) => `@survivor ${candidate}\n`).join("");
    }

    private namesWantedBy(name: string): string[] {
        const library = this.libraries.get(name);
        if (!library?.module) {
            return [];
        }
        const known = WebAssembly.Module.exports(this.programOf(library.step)).map(
            ({ name }) => name,
        );
        return WebAssembly.Module.imports(library.module)
            .map(({ name }) => name)
            .filter((name) => !name.startsWith("_") && !known.includes(name));
    }

    /** For partial credit there are other runs too, with finished copies of some functions. */
    private bindingsOfRun({ functions }: Step, library: string): string {
        const isAllOwn = (bindings: string) =>
            functions.every((name) => words(bindings).includes(`${name}=${library}`));
        return this.runs.filter(isAllOwn).at(-1) ?? "";
    }

    private modulesIn(bindings: string): Bindings {
        const bound = words(bindings).flatMap((binding) => {
            const [function_ = "", library = ""] = binding.split("=");
            const module = this.libraries.get(library)?.module;
            return module ? [[function_, module] as const] : [];
        });
        return new Map(bound);
    }

    private report(step: Step, bindings: string): string {
        this.runs.push(bindings);
        return remember(this.reports, bindings, () => {
            const suite = this.suites.get(step.name) ?? new Suite(this.programOf(step));
            this.suites.set(step.name, suite);
            // The last binding is always to the library under test.
            const { text = "" } = this.libraries.get(bindings.split("=").at(-1) ?? "") ?? {};
            const files = new Map([...this.files, [step.stub, text]]);
            return suite.run(this.modulesIn(bindings), (report, lastPlaceWith) =>
                report.includes(step.file)
                    ? ""
                    : placeOfCrash(recipeFor(step, step.stub), files, lastPlaceWith),
            );
        });
    }
}
