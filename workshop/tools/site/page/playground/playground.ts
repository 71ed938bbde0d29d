// The playground's page: its scenes, on the learner's own code.
import { loadProgram } from "../assets";
import { make, messageOf, oneAtATime } from "../dom";
import { onWorkChanged } from "../work";
import { buttonsOf, padsOf, partOf, stopOrSlide } from "./controls";
import { runFrames } from "./canvas";
import {
    BACKSTOP_SECONDS,
    buildFile,
    gatherCode,
    PAUSE_MILLISECONDS,
    Simulation,
    withLibrary,
} from "./simulation";
import { Viewer } from "./viewer";

async function runFrame(viewer: Viewer, simulation: Simulation): Promise<void> {
    try {
        const request = viewer.place("exchange").slice();
        const { exchange, printed } = await (
            await simulation.worker()
        ).call("simulate", request, BACKSTOP_SECONDS);
        viewer.place("exchange").set(exchange);
        viewer.post(printed);
        viewer.process.call("takeFrame", 1);
    } catch (error) {
        viewer.post(messageOf(error));
        viewer.process.call("takeFrame", 0);
    }
}

/** The address names the scene, so that a lesson can link to one and a reload keeps it. */
function followAddress(viewer: Viewer): void {
    const wanted = viewer
        .show()
        .find(({ kind, text }) => kind === "scene" && `#${text}` === location.hash);
    if (wanted && !wanted.isOn) {
        viewer.press(wanted.key);
    }
}

/** Keeps the viewer and the simulation supplied with the latest code. Gives the way to load it again. */
function followWork(viewer: Viewer, simulation: Simulation, trouble: HTMLElement): () => void {
    const reload = oneAtATime(async () => {
        try {
            let code = await gatherCode();
            // The bug hunt's file runs as it comes, so its scenes need the compiler in any case.
            for (const { text: step } of viewer.show().filter(({ kind }) => kind === "file")) {
                trouble.textContent = `Compiling ${step}. Wait for that before you look for the fault.`;
                const { bytes } = code.steps.some(({ name }) => name === step)
                    ? await buildFile(step)
                    : {};
                code = bytes ? await withLibrary(code, step, bytes) : code;
            }
            const plan = await simulation.load(code);
            viewer.place("plan").set(plan);
            viewer.process.call("takePlan");
            trouble.replaceChildren();
        } catch (error) {
            trouble.replaceChildren(
                `${messageOf(error)} `,
                make("button", { onclick: reload }, "Try again"),
            );
        }
    });
    let pause: ReturnType<typeof setTimeout> | undefined;
    onWorkChanged(() => {
        clearTimeout(pause);
        pause = setTimeout(reload, PAUSE_MILLISECONDS);
    });
    reload();
    return reload;
}

export async function mountPlayground(element: HTMLElement): Promise<void> {
    const viewer = new Viewer(await loadProgram("viewer"), element, 920);
    const stage = make("div", { className: "stage" }, viewer.canvas);
    const trouble = make("p", { role: "alert", className: "problem" });
    const simulation = new Simulation();
    followAddress(viewer);
    const reload = followWork(viewer, simulation, trouble);
    const words = (kind: string, within: HTMLElement) => partOf(within, kind, ({ text }) => [text]);
    const parts = {
        scenes: buttonsOf(viewer, "scene", "Scenes"),
        stop: stopOrSlide(viewer),
        pads: padsOf(viewer),
        file: partOf(make("div"), "file", () => (reload(), [])),
        owners: partOf(make("dl"), "owner", ({ key, text, isOn }) => [
            make("dt", {}, key),
            make("dd", { className: isOn ? "yours" : "" }, text),
        ]),
        mistakes: buttonsOf(viewer, "mistake", "Classic mistakes"),
        help: partOf(make("div", { className: "key-help" }), "help", ({ key, text }) => [
            make("p", {}, make("kbd", {}, key), ` ${text}`),
        ]),
        actions: buttonsOf(viewer, "action", "Actions"),
        advice: words("advice", make("p", { role: "status" })),
        problem: words("problem", make("p", { role: "alert", className: "problem" })),
        report: words("report", make("pre")),
    };
    const heading = (text: string) => make("h2", {}, text);
    const report = make(
        "details",
        {},
        make("summary", {}, "This frame in words"),
        parts.report.element,
    );
    element.classList.add("playground", "scenes");
    element.replaceChildren(
        make(
            "div",
            {},
            parts.scenes.element,
            stage,
            parts.advice.element,
            parts.problem.element,
            trouble,
            report,
        ),
        make(
            "aside",
            {},
            parts.stop.element,
            heading("Whose code runs"),
            parts.owners.element,
            heading("Classic mistakes"),
            parts.mistakes.element,
            heading("Keys"),
            parts.help.element,
            parts.actions.element,
        ),
    );
    stage.append(parts.pads.element);
    parts.scenes.update(viewer.show());
    parts.scenes.element
        .querySelector('[aria-pressed="true"]')
        ?.scrollIntoView({ block: "nearest", inline: "center" });
    addEventListener("hashchange", followAddress.bind(null, viewer));
    parts.scenes.element.onclick = () => {
        const scene = viewer.show().find(({ kind, isOn }) => kind === "scene" && isOn);
        history.replaceState(null, "", `#${scene?.text ?? ""}`);
    };
    viewer.canvas.focus({ preventScroll: true });

    // Two loops, so that the picture and the buttons go on while a frame hangs.
    void runFrames(async (count) => {
        for (let left = count; left > 0 && viewer.process.call("askForFrame"); left--) {
            await runFrame(viewer, simulation);
        }
    });
    await runFrames(() => {
        const told = viewer.show();
        for (const part of Object.values(parts).filter(
            (one) => one !== parts.report || report.open,
        )) {
            part.update(told);
        }
    });
}
