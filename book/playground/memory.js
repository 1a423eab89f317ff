// A running program's memory, through which it passes arguments and is given results.
// Each `give` returns 0, which is how a call of WASI says that it succeeded.
/* exported ProgramMemory */

class ProgramMemory {
    /** @param {WebAssembly.Memory} memory */
    constructor(memory) {
        this.memory = memory;
    }

    // Memory can grow at any call, which spoils every view that was made before.
    get view() {
        return new DataView(this.memory.buffer);
    }

    /** @type {(address: number, length: number) => Uint8Array} */
    bytes(address, length) {
        return new Uint8Array(this.memory.buffer, address, length);
    }

    /** @type {(address: number, length: number) => string} */
    name(address, length) {
        return new TextDecoder().decode(this.bytes(address, length)).replace(/^(\.?\/)+/, "");
    }

    /** @type {(address: number, count: number) => Uint8Array[]} */
    vectors(address, count) {
        return Array.from({ length: count }, (_, index) => {
            const place = address + 8 * index;
            return this.bytes(
                this.view.getUint32(place, true),
                this.view.getUint32(place + 4, true),
            );
        });
    }

    /** @type {(address: number, value: number) => 0} */
    give(address, value) {
        this.view.setUint32(address, value, true);
        return 0;
    }

    /** @type {(strings: string[], count: number, size: number) => 0} */
    giveSizes(strings, count, size) {
        this.give(count, strings.length);
        return this.give(size, new TextEncoder().encode(strings.join("\0")).length + 1);
    }

    /** @type {(strings: string[], pointers: number, space: number) => 0} */
    giveStrings(strings, pointers, space) {
        for (const [index, string] of strings.entries()) {
            const bytes = new TextEncoder().encode(`${string}\0`);
            this.give(pointers + 4 * index, space);
            this.bytes(space, bytes.length).set(bytes);
            space += bytes.length;
        }
        return 0;
    }
}
