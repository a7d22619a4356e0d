// One WebAssembly instance, and the ways in and out of its memory.
/** @import { Enum, Struct } from "./layout.js" */
import { allocated, TallgrassError, wrongType } from "./errors.js";
import { readLayout } from "./layout.js";

const ENOSYS = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {string} text */
export const utf8 = (text) => encoder.encode(text);

export class Heap {
  /** The C functions. @type {Record<string, (...values: number[]) => any>} */
  c = {};
  /** @type {Record<string, Struct>} */
  structs = {};
  /** @type {Record<string, Enum>} */
  enums = {};
  /** Both are replaced when memory grows, so keep neither across a call into C. */
  u8 = new Uint8Array();
  data = new DataView(this.u8.buffer);
  /** Two words for C to fill. */
  out = 0;

  /** @type {WebAssembly.Memory | undefined} */
  #memory;
  /** @type {Map<number, Record<string, (...values: number[]) => unknown>>} */
  #hosts = new Map();
  #lastHost = 0;
  #setjmpRegister = 0;
  /** @type {number[]} */
  #temporaries = [];

  /** @param {WebAssembly.Module} module */
  async start(module) {
    /** @type {Record<string, Record<string, Function>>} */
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module))
      (imports[from] ??= {})[name] = this.#imported(from, name);
    const { exports } = await WebAssembly.instantiate(module, imports);
    if (!exports.tg_web_version) throw new Error("it is not a module of tallgrass");
    const c = (this.c = /** @type {Heap["c"]} */ (exports));
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#look();
    c._initialize();
    this.out = this.allocate(8);
    readLayout(this, c.tg_web_runtime_layout());
  }

  /** There is no operating system: files come through hosts. @param {string} from @param {string} name */
  #imported(from, name) {
    if (from === "host")
      return (/** @type {number} */ host, /** @type {number[]} */ ...values) =>
        this.#hosts.get(host)?.[name](...values);
    if (name === "emscripten_notify_memory_growth") return () => this.#look();
    if (name === "setTempRet0")
      return (/** @type {number} */ value) => (this.#setjmpRegister = value);
    if (name === "getTempRet0") return () => this.#setjmpRegister;
    if (name === "clock_time_get") return this.#tellTime;
    if (name.startsWith("__syscall_")) return () => -ENOSYS;
    if (from.startsWith("wasi") && name !== "proc_exit") return () => ENOSYS;
    return () => {
      throw new Error(`tallgrass stopped in ${name}`);
    };
  }

  /** Only expat asks, to salt its hash tables. @type {(clock: number, precision: bigint, out: number) => number} */
  #tellTime = (_clock, _precision, out) => {
    this.data.setBigUint64(
      out,
      BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)),
      true,
    );
    return 0;
  };

  #look() {
    if (!this.#memory) return;
    this.u8 = new Uint8Array(this.#memory.buffer);
    this.data = new DataView(this.#memory.buffer);
  }

  /**
   * Lets C call these methods, until `dropHost`. They must not throw.
   * @param {Record<string, (...values: number[]) => unknown>} methods
   */
  host(methods, host = ++this.#lastHost) {
    this.#hosts.set(host, methods);
    return host;
  }

  /** @param {number} host */
  dropHost(host) {
    this.#hosts.delete(host);
  }

  /** @param {number} size */
  allocate(size) {
    return allocated(size < 2 ** 31 ? this.c.malloc(size || 1) : 0);
  }

  /** Frees what `temporary` and the `put` methods allocate during `work`. @template T @param {() => T} work */
  scope(work) {
    const kept = this.#temporaries.length;
    try {
      return work();
    } finally {
      for (const pointer of this.#temporaries.splice(kept)) this.c.free(pointer);
    }
  }

  /** Like `scope`, but unless `work` throws, it is the result that frees. @param {() => void} work */
  keep(work) {
    return this.scope(() => {
      const first = this.#temporaries.length;
      work();
      const pointers = this.#temporaries.splice(first);
      return () => pointers.forEach((pointer) => this.c.free(pointer));
    });
  }

  /** @param {number} size */
  temporary(size) {
    const pointer = this.allocate(size);
    this.#temporaries.push(pointer);
    return pointer;
  }

  /** With a NUL after them. @param {Uint8Array} bytes */
  putBytes(bytes) {
    const pointer = this.temporary(bytes.length + 1);
    this.u8.set(bytes, pointer);
    this.u8[pointer + bytes.length] = 0;
    return pointer;
  }

  /** @param {string} what @param {unknown} text */
  putText(what, text) {
    if (typeof text !== "string") throw wrongType(what, "a string", text);
    if (text.includes("\0")) throw wrongType(what, "a string without NUL", text);
    return this.putBytes(utf8(text));
  }

  /** @param {string} what @param {unknown} text */
  putOptionalText(what, text) {
    return text === undefined || text === null ? 0 : this.putText(what, text);
  }

  /** With NULL after them. @param {string} what @param {string[]} texts */
  putTexts(what, texts) {
    const list = this.temporary(4 * (texts.length + 1));
    texts.forEach((text, i) => this.setWord(list + 4 * i, this.putText(what, text)));
    this.setWord(list + 4 * texts.length, 0);
    return list;
  }

  /** @param {number} at */
  word(at = this.out) {
    return this.data.getUint32(at, true);
  }

  /** @param {number} at @param {number} value */
  setWord(at, value) {
    this.data.setUint32(at, value, true);
  }

  /** "" for NULL. @param {number} at */
  text(at) {
    return at && this.u8[at] ? decoder.decode(this.u8.subarray(at, this.u8.indexOf(0, at))) : "";
  }

  /** @param {number} at @param {number} size */
  copy(at, size) {
    return this.u8.slice(at, at + size);
  }

  /**
   * Throws unless a `tg_result` is TG_OK.
   * @param {number} result @param {string} attempt @param {number} [fault] A `tg_fault`.
   */
  check(result, attempt, fault) {
    if (result === 0) return;
    const { cause, part, offset } = fault ? this.structs.tg_fault.read(fault) : {};
    const why = cause
      ? `${cause} (${part}, byte ${offset})`
      : this.text(this.c.tg_result_text(result));
    throw new TallgrassError(
      this.enums.tg_result.names[result].replace("err_", ""),
      `cannot ${attempt}: ${why}`,
    );
  }
}
