// What Emscripten makes of our C++. client/app/browser/main.cpp is the other side.

export interface Files {
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, changed: number): void;
}

export interface Game {
  FS: Files;
  // Each returns a sentence for the user if the game cannot go on, and otherwise an empty string.
  start(page: object): string;
  frame(visible: boolean): string;
  notify(sentence: string): string;
  saveSettings(): string;
}

export default function createGame(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<Game>;
