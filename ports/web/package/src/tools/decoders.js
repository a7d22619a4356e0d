/** @import { Heap } from "../runtime/heap.js" */
import { utf8 } from "../runtime/heap.js";

/** What TextDecoder calls the code pages that it does not know by number. */
const LABELS = new Map([
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
]);

/** The host behind binding/iconv.c. @param {Heap} heap */
export function decodersOf(heap) {
  /** @type {string[]} */
  const opened = [];
  return {
    /** @param {number} name */
    openDecoder(name) {
      const label = heap.text(name).toLowerCase();
      try {
        const { encoding } = new TextDecoder(LABELS.get(label) ?? label);
        return opened.includes(encoding) ? opened.indexOf(encoding) : opened.push(encoding) - 1;
      } catch {
        return -1;
      }
    },
    /** @type {(index: number, at: number, size: number, out: number, room: number) => boolean} */
    decode(index, at, size, out, room) {
      const swapped =
        opened[index] === "utf-16le" && heap.u8[at] === 0xfe && heap.u8[at + 1] === 0xff;
      const decoder = new TextDecoder(swapped ? "utf-16be" : opened[index]);
      // Unless it streams, Node reads windows-1252 as Latin-1.
      const text =
        decoder.decode(heap.u8.subarray(at, at + size), { stream: true }) + decoder.decode();
      // A byte that the decoder does not know may also come through as a control character.
      const [sound, ...rest] = text.split(/[\x80-\x9F\uFFFD]/, 2);
      const bytes = utf8(sound).subarray(0, heap.word(room));
      heap.u8.set(bytes, out);
      heap.setWord(room, heap.word(room) - bytes.length);
      return rest.length === 0;
    },
  };
}
