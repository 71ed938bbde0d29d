// A list of steps in short.

/** "01-07, 09" */
export function rangesOf(steps: { name: string }[]): string {
    const numbers = steps.map(({ name }) => parseInt(name));
    const pieces = numbers.map((number) => {
        const digits = String(number).padStart(2, "0");
        if (!numbers.includes(number - 1)) {
            return `, ${digits}`;
        }
        return numbers.includes(number + 1) ? "" : `-${digits}`;
    });
    return pieces.join("").slice(2);
}
