// Reading a C value out of a program's memory, as plain data that a page can show.
import type { Type } from "./dwarf";

export interface Value {
    /** The whole value on one line: 2.5, (3, 4), {hit: true, time: 0.5, ...}. */
    text: string;
    type: string;
    /** Of a number, or of a struct of numbers such as Vec2 or Box. */
    numbers?: number[];
    /** The fields or elements, each under what follows the variable's name: .box, ->count, [2]. */
    parts?: Named[];
}

/** A variable or a part of one, under its whole path: move.body.box. */
export type Named = [path: string, value: Value];

export const UNSET = "not set";

// What judge/unset.c fills a variable with, and what the compiler does if that misses one.
const UNSET_BYTES = [0x7f7f7f7f, 0xfefefefe, 0xffffffff];

const MOST_ELEMENTS = 24;
const MOST_POINTERS_FOLLOWED = 3;
const LONGEST_TEXT = 110;
const TUPLES = /^(x y|x y z|x y w h)$/;

export function numberText(number: number): string {
    if (!Number.isFinite(number)) {
        return String(number).replace("Infinity", "infinity");
    }
    // A number that is only nearly round must not look round: that is often the bug.
    const short = Number(number.toPrecision(6));
    const hidesError =
        Number(number.toPrecision(3)) === short && Number(number.toPrecision(13)) !== short;
    return String(hidesError ? Number(number.toPrecision(13)) : short);
}

function listed(open: string, texts: string[], close: string): string {
    let text = "";
    for (const next of texts) {
        if (text && text.length + next.length > LONGEST_TEXT) {
            return `${open}${text}, …${close}`;
        }
        text += text ? `, ${next}` : next;
    }
    return `${open}${text}${close}`;
}

/** In this project a pointer or an array is followed by its length, under a name like this. */
export function isCount(name: string, type: Type): boolean {
    return /count$/i.test(name) && (type.kind === "signed" || type.kind === "unsigned");
}

function bitsAt(view: DataView, address: number, size: number): number {
    return size >= 4
        ? view.getUint32(address, true)
        : size === 2
          ? view.getUint16(address, true)
          : view.getUint8(address);
}

export class ValueReader {
    private readonly view: DataView;
    /** Each piece of memory that was read, of up to 4 bytes. */
    private readonly seen: [address: number, size: number, bits: number][] = [];

    constructor(memory: ArrayBuffer) {
        this.view = new DataView(memory);
    }

    /** Whether reading the same values again would give the same. */
    isUpToDate(memory: ArrayBuffer): boolean {
        const now = new DataView(memory);
        return this.seen.every(([address, size, bits]) => bitsAt(now, address, size) === bits);
    }

    /** `count` is the number of elements of an array or behind a pointer, where that is known. */
    read(
        type: Type,
        address: number,
        count?: number,
        pointersLeft = MOST_POINTERS_FOLLOWED,
    ): Value {
        const plain = (text: string, numbers?: number[]) => ({ text, type: type.name, numbers });
        if (address + type.size > this.view.byteLength && type.kind !== "array") {
            return plain("outside of memory");
        }
        switch (type.kind) {
            case "struct":
                return this.struct(type, address, ".", pointersLeft);
            case "array": {
                const length = Math.floor(type.size / type.element().size);
                return this.elements(
                    type.element(),
                    address,
                    Math.min(length, count ?? length),
                    pointersLeft,
                );
            }
            case "pointer":
                return this.pointee(
                    type.element(),
                    this.number(type, address) >>> 0,
                    count,
                    pointersLeft,
                );
            case "other":
                return plain("?");
            default: {
                const number = this.number(type, address);
                return plain(this.scalarText(type, address, number), [number]);
            }
        }
    }

    number({ kind, size }: Type, address: number): number {
        const { view } = this;
        for (let at = 0; at < size; at += 4) {
            this.seen.push([address + at, size, bitsAt(view, address + at, size)]);
        }
        if (kind === "float") {
            return size === 8
                ? view.getFloat64(address, true)
                : size === 4
                  ? view.getFloat32(address, true)
                  : NaN;
        }
        const whole =
            size === 8 ? view.getBigUint64(address, true) : BigInt(bitsAt(view, address, size));
        return Number(
            kind === "unsigned" || kind === "bool" ? whole : BigInt.asIntN(8 * size, whole),
        );
    }

    private scalarText(type: Type, address: number, number: number): string {
        switch (type.kind) {
            case "bool":
                return ["false", "true"][number] ?? UNSET;
            case "float":
                return UNSET_BYTES.includes(this.view.getUint32(address, true))
                    ? UNSET
                    : numberText(number);
            case "char":
                return number >= 32 && number < 127
                    ? `'${String.fromCharCode(number)}'`
                    : String(number);
            default:
                return type.names?.get(number) ?? String(number);
        }
    }

    private struct(type: Type, address: number, dot: string, pointersLeft: number): Value {
        const fields = type.fields();
        const values = fields.map(({ type: inner, offset }, at) => {
            const next = fields[at + 1];
            const count =
                next && isCount(next.name, next.type)
                    ? this.number(next.type, address + next.offset)
                    : undefined;
            return this.read(inner, address + offset, count, pointersLeft);
        });
        if (TUPLES.test(fields.map(({ name }) => name).join(" "))) {
            const isUnset = values.every(({ text }) => text === UNSET);
            const text = isUnset
                ? UNSET
                : listed(
                      "(",
                      values.map((value) => value.text),
                      ")",
                  );
            return {
                text,
                type: type.name,
                numbers: values.flatMap(({ numbers = [] }) => numbers),
            };
        }
        const texts = fields.map(({ name, type: inner }, at) => {
            const { text, parts } = values[at] as Value;
            return `${name}: ${parts && inner.kind === "pointer" ? "…" : text}`;
        });
        const parts = fields.map(({ name }, at): Named => [dot + name, values[at] as Value]);
        return { text: listed("{", texts, "}"), type: type.name, parts };
    }

    private elements(type: Type, address: number, count: number, pointersLeft: number): Value {
        const parts = Array.from({ length: Math.min(count, MOST_ELEMENTS) }, (_, at): Named => [
            `[${at}]`,
            this.read(type, address + at * type.size, undefined, pointersLeft),
        ]);
        const texts = [
            ...parts.map(([, { text }]) => text),
            ...(count > MOST_ELEMENTS ? ["…"] : []),
        ];
        return { text: listed("[", texts, "]"), type: `${type.name}[]`, parts };
    }

    private pointee(
        type: Type,
        address: number,
        count: number | undefined,
        pointersLeft: number,
    ): Value {
        const plain = (text: string) => ({ text, type: `${type.name} *` });
        if (address === 0 || address >= this.view.byteLength) {
            return plain(address === 0 ? "NULL" : "not a valid address");
        }
        if (type.size === 0 || pointersLeft === 0) {
            return plain(type.kind === "other" && type.name ? `a ${type.name}` : "a pointer");
        }
        if (type.kind === "char") {
            const bytes = new Uint8Array(this.view.buffer, address).subarray(0, LONGEST_TEXT);
            return plain(JSON.stringify(new TextDecoder().decode(bytes).split("\0")[0]));
        }
        if (count !== undefined) {
            return this.elements(type, address, count, pointersLeft - 1);
        }
        if (type.kind === "struct" && address + type.size <= this.view.byteLength) {
            return this.struct(type, address, "->", pointersLeft - 1);
        }
        return plain(`a pointer to ${this.read(type, address, undefined, pointersLeft - 1).text}`);
    }
}

/** The smallest parts that differ. */
export function differences(path: string, before: Value | undefined, after: Value): Named[] {
    if (!before?.parts || !after.parts) {
        const isSame =
            before?.text === after.text && String(before.numbers) === String(after.numbers);
        return isSame ? [] : [[path, after]];
    }
    if (after.parts.length < before.parts.length) {
        return [[path, after]];
    }
    return after.parts.flatMap(([name, part], at) =>
        differences(path + name, before.parts?.[at]?.[1], part),
    );
}
