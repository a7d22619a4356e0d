// Files on their way into the page and out of it.
import { strToU8, unzipSync, zipSync } from "fflate";

/** By path, with `/` between its parts. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Folder {
  name: string;
  files: Files;
}

const MOST_FILES = 5000;
const MOST_MEGABYTES = 100;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const withoutEnding = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, "");

const isClutter = (path: string): boolean => /(^|\/)(\.|__MACOSX|node_modules(\/|$))/.test(path);

/** Gives a function that counts each file, and throws once there is too much. */
function allowance(): (size: number) => void {
  let files = 0;
  let bytes = 0;
  return (size) => {
    if (++files > MOST_FILES || (bytes += size) > MOST_MEGABYTES * 2 ** 20)
      throw new Error(`the page takes up to ${MOST_FILES} files and ${MOST_MEGABYTES} MB at once`);
  };
}

/** Paths are counted from the folder that holds everything, which also gives the name. */
function asFolder(name: string, files: [string, Uint8Array][]): Folder {
  const top = files[0]?.[0].match(/^[^/]+\//)?.[0];
  if (!top || !files.every(([path]) => path.startsWith(top)))
    return { name, files: new Map(files) };
  return asFolder(
    top.slice(0, -1),
    files.map(([path, bytes]) => [path.slice(top.length), bytes]),
  );
}

/** Some archivers write UTF-8 without marking it, and such a name arrives as Latin-1. */
function nameInZip(name: string): string {
  const text = new TextDecoder().decode(strToU8(name, true));
  return /[\u0100-\uFFFF]/.test(name) || text.includes("\uFFFD") ? name : text;
}

export function unzip(name: string, archive: Uint8Array): Folder {
  const admit = allowance();
  const files = unzipSync(archive, {
    filter(file) {
      const wanted = !/[/\\]$/.test(file.name) && !isClutter(file.name);
      if (wanted) admit(file.originalSize);
      return wanted;
    },
  });
  // Some of Windows' archivers write its own separator.
  return asFolder(
    name,
    Object.entries(files).map(([path, bytes]) => [nameInZip(path).replaceAll("\\", "/"), bytes]),
  );
}

export const zip = ({ name, files }: Folder): Uint8Array =>
  zipSync(Object.fromEntries([...files].map(([path, bytes]) => [`${name}/${path}`, bytes])));

async function read(found: Found | [string, File][]): Promise<Folder> {
  const admit = allowance();
  const files: [string, Uint8Array][] = [];
  for await (const [path, file] of found) {
    admit(file.size);
    files.push([path, new Uint8Array(await file.arrayBuffer())]);
  }
  const [first] = files.sort(([a], [b]) => (a < b ? -1 : 1));
  if (!first) throw new Error("there are no files in it");
  const name = withoutEnding(baseName(first[0]));
  return files.length === 1 && /\.zip$/i.test(first[0])
    ? unzip(name, first[1])
    : asFolder(name, files);
}

type Found = AsyncGenerator<[string, File]>;

async function* walkHandle(handle: FileSystemHandle, path: string): Found {
  if (isClutter(handle.name)) return;
  if (handle instanceof FileSystemFileHandle) yield [path, await handle.getFile()];
  if (handle instanceof FileSystemDirectoryHandle)
    for await (const [name, child] of handle) yield* walkHandle(child, `${path}/${name}`);
}

async function* walkEntry(entry: FileSystemEntry): Found {
  if (isClutter(entry.name)) return;
  if (entry.isFile) {
    const file = new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    yield [entry.fullPath.slice(1), await file];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const child of batch) yield* walkEntry(child);
}

/** Chromium cannot read entries on a page that is opened from the disk; others have no handles. */
type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle> };

export function readDropped(drop: DataTransfer): Promise<Folder> {
  // An item gives nothing once its event is over.
  const items = [...drop.items].map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory
      ? { entry, handle: item.getAsFileSystemHandle?.() }
      : { file: item.getAsFile() };
  });
  async function* walk(): Found {
    for (const { file, entry, handle } of items) {
      if (file) yield [file.name, file];
      if (entry) yield* handle ? walkHandle(await handle, entry.name) : walkEntry(entry);
    }
  }
  return read(walk());
}

export const readPicked = (files: File[]): Promise<Folder> =>
  read(
    files
      .map((file): [string, File] => [file.webkitRelativePath || file.name, file])
      .filter(([path]) => !isClutter(path)),
  );

export const addressOf = (bytes: Uint8Array, type: string): string =>
  URL.createObjectURL(new Blob([bytes.slice()], { type }));

export function download(name: string, bytes: Uint8Array): void {
  const href = addressOf(bytes, "application/octet-stream");
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
