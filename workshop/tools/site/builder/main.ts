// make site and make serve. scripts/site runs it from the top of the project:
//
//   main.ts EDITION OUT [--serve]      EDITION is . or a handout's folder
import { resolve } from "node:path";
import { rangesOf } from "../runtime/ranges";
import { answerIn, type Edition, openEdition } from "./edition";
import { holdsStudentsEdition, Output } from "./output";
import { serveFolder } from "./server";
import { addSite } from "./site";

// A browser keeps work under the host name and the port, so the port must never change.
const PORT = 8409;

async function serve(folder: string): Promise<void> {
    const [, address] = await serveFolder(folder, PORT).catch((error: unknown) => {
        const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
        throw isTaken ? new Error(`Port ${PORT} is in use. Is another make serve running?`) : error;
    });
    console.log(`\nOpen ${address} on this machine. Ctrl-C stops it.`);
}

function quoted(path: string): string {
    return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function answersInWords({ top, steps, allSteps }: Edition): string {
    if (top === ".") {
        return "It holds the answer to every step. For a graded class: make site steps=01-10";
    }
    const answers = rangesOf(allSteps.filter((step) => answerIn(top, step)));
    const held = answers ? `the answers to steps ${answers}, and to no others` : "no answers";
    return `It is the students' edition of steps ${rangesOf(steps)}.\nIt holds ${held}.`;
}

async function write(top: string, folder: string): Promise<void> {
    const output = new Output(folder);
    const edition = await openEdition(top);
    await addSite(output, edition);
    console.log(`The site, in ${Math.round(output.write() / 1e6)} MB: ${folder}`);
    console.log(answersInWords(edition));
}

async function main([top = ".", folder = "", serving]: string[]): Promise<void> {
    if (top !== "." || !holdsStudentsEdition(folder)) {
        await write(top, folder);
    } else if (serving) {
        console.log(`${folder} holds a students' edition. It is shown as it is.`);
    } else {
        throw new Error(
            `${folder} holds a students' edition, and the whole site would put every answer in it.\n` +
                "To write that edition again, add its steps=. For the whole site, choose another out=.",
        );
    }
    if (serving) {
        await serve(folder);
    } else {
        const where = folder === resolve("build/site") ? "" : ` out=${quoted(folder)}`;
        console.log(`Copy that folder to any web host. To try it here: make serve${where}`);
    }
}

await main(process.argv.slice(2)).catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(2);
});
