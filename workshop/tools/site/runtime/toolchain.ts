// Clang and its linker, themselves compiled to wasm. The builder and the browser use the same ones.
import { Exit, runLLVM, type Tree } from "@yowasp/clang";
import { withWideLong } from "./wideLong";

/** By path, from the top of the project. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

export interface Output {
    /** Undefined if it failed. */
    bytes?: Uint8Array<ArrayBuffer>;
    messages: string;
    /** The file that it wrote as "rule", for -MF. */
    rule?: string;
}

// The driver refuses AddressSanitizer for this target, but the compiler proper does not.
export const CHECK_MEMORY = [
    ...["-Xclang", "-fsanitize=address", "-Xclang", "-fsanitize-address-use-after-scope"],
    ...["-Xclang", "-fsanitize-address-use-after-return=never"],
    ...["-mllvm", "-asan-force-dynamic-shadow", "-mllvm", "-asan-guard-against-version-mismatch=0"],
];

// Without no-prune, `for (;;) {}` would burn no fuel.
export const BURN_FUEL = ["-fsanitize-coverage=bb,trace-pc,no-prune"];

const CHECK_STEP = [
    ...CHECK_MEMORY,
    ...["-Xclang", "-fsanitize-address-use-after-return=always"],
    ...BURN_FUEL,
    ...[
        "-fsanitize=undefined,float-cast-overflow",
        "-fno-sanitize=function,alignment,pointer-overflow",
    ],
    ...["-fno-sanitize-recover=all", "-ftrivial-auto-var-init=pattern"],
];

export async function loadToolchain(): Promise<void> {
    await runLLVM(undefined, {}, { fetchProgress: () => undefined });
}

function treeOf(files: Files): Tree {
    const root: Tree = {};
    for (const [path, contents] of files) {
        const names = path.split("/");
        const name = names.pop() ?? "";
        names.reduce((folder, next) => (folder[next] ??= {}) as Tree, root)[name] = contents;
    }
    return root;
}

function concatenated(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
    const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
        whole.set(piece, at);
        at += piece.length;
    }
    return whole;
}

/**
 * Runs one of LLVM's tools. `bytes` is its standard output: the toolchain copies a whole file for
 * each write to it, which takes minutes for an object with one large array.
 */
export function runTool(words: string[], files: Files): Output {
    const [out, complaints]: [Uint8Array[], Uint8Array[]] = [[], []];
    const into = (pieces: Uint8Array[]) => (bytes: Uint8Array | null) =>
        bytes && pieces.push(bytes.slice());
    const text = (pieces: Uint8Array[]) => new TextDecoder().decode(concatenated(pieces));
    try {
        const options = {
            synchronously: true,
            decodeASCII: false,
            stdout: into(out),
            stderr: into(complaints),
        };
        const { rule } = runLLVM(words, treeOf(files), options) as Record<
            string,
            Uint8Array | undefined
        >;
        return { bytes: concatenated(out), messages: text(complaints), rule: rule && text([rule]) };
    } catch (error) {
        if (error instanceof Exit) {
            return { messages: text(complaints) };
        }
        if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
            return {
                messages: `${text(complaints)}clang: error: the compiler gave up on this file\n`,
            };
        }
        throw error;
    }
}

export const BUILTINS = "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a";
export const PRELUDE = "prelude.h";
const PLACEHOLDER = "the-source.c";
const commands = new Map<string, string[]>();

/** The command that clang's driver would run. Asking costs a fifth of a compile, so it is cached. */
function compilerCommand(flags: string[]): string[] {
    const key = flags.join(" ");
    let command = commands.get(key);
    if (!command) {
        const words = ["clang", "-###", "-c", PLACEHOLDER, "-o", "-", ...flags];
        const { messages } = runTool(words, new Map([[PLACEHOLDER, ""]]));
        const line = messages.split("\n").find((text) => text.includes('"-cc1"'));
        if (line === undefined) {
            throw new Error(messages);
        }
        command = (line.match(/"(?:[^"\\]|\\.)*"/g) ?? [])
            .map((word) => word.slice(1, -1).replace(/\\(.)/g, "$1"))
            .slice(1);
        commands.set(key, command);
    }
    return command;
}

export function compile(source: string, flags: string[], files: Files): Output {
    const words = compilerCommand(flags).map((word) => (word === PLACEHOLDER ? source : word));
    return runTool(words, files);
}

export function link(objects: Uint8Array[], flags: string[]): Output {
    const files = new Map(objects.map((object, index) => [`${index}.o`, object]));
    return runTool(["wasm-ld", ...files.keys(), ...flags, "-o", "-"], files);
}

const LIBRARY = [
    ...["-O0", "-fPIC", "-fvisibility=hidden"],
    ...["-Igiven", "-Igiven/engine", "-Igiven/internal", "-Iworkshop/steps"],
    ...["-MMD", "-MF", "rule", "-MT", "library", "-include", PRELUDE],
];

export const LIBRARY_FLAGS = {
    compile: [...CHECK_STEP, ...LIBRARY],
    link: ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", BUILTINS],
};

export interface StepRecipe {
    source: string;
    /** The judge's compiler flags, and the text that it puts before the file. */
    flags: string[];
    prelude: string;
    folder: string;
}

export function compileStep(
    recipe: StepRecipe,
    files: Files,
    moreFlags: string[],
    checks = CHECK_STEP,
): Output {
    const flags = [...recipe.flags, ...checks, ...LIBRARY, `-I${recipe.folder}`, ...moreFlags];
    const file = files.get(recipe.source);
    const text = withWideLong(typeof file === "string" ? file : new TextDecoder().decode(file));
    const inputs = new Map([...files, [PRELUDE, recipe.prelude], [recipe.source, text]]);
    return compile(recipe.source, flags, inputs);
}

export function linkLibrary(object: Output): Output {
    if (!object.bytes) {
        return object;
    }
    const { bytes, messages } = link([object.bytes], LIBRARY_FLAGS.link);
    return { bytes, messages: object.messages + messages, rule: object.rule };
}

/** A step's file as a shared library, as judge/native/build.c makes it. */
export function buildLibrary(recipe: StepRecipe, files: Files, moreFlags: string[] = []): Output {
    return linkLibrary(compileStep(recipe, files, moreFlags));
}

/** The same with no sanitizers, which is quicker. */
export function buildUnchecked(recipe: StepRecipe, files: Files): Output {
    return linkLibrary(compileStep(recipe, files, ["-w"], BURN_FUEL));
}
