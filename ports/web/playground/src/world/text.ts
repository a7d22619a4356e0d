// A file as the editor shows it, and the way back to bytes in the style that it came in.

export interface Text {
  /** With "\n" between its lines, and no byte-order mark. */
  content: string;
  encode: (content: string) => Uint8Array;
}

/** Undefined unless the bytes are UTF-8 text, which an edit cannot damage. */
export function decode(bytes: Uint8Array): Text | undefined {
  if (bytes.includes(0)) return undefined;
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return {
    content: text.slice(mark.length).replace(/\r\n?/g, "\n"),
    encode: (content) => new TextEncoder().encode(mark + content.replaceAll("\n", lineEnd)),
  };
}
