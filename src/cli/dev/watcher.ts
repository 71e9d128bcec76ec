import { existsSync, readdirSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const SOURCE = /\.([cm]?[jt]sx?|json)$/;
/** An editor may save a file in several steps. */
const SETTLE_MS = 40;

const mayHoldSource = (name: string) => !name.startsWith('.') && name !== 'node_modules';

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** Watches folders and not files, since an editor may save by replacing a file. */
export class SourceWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly onSave: () => void) {}

  /** After a failed load, the file that will mend it may not have been imported yet. */
  watch(files: readonly string[], withSubfolders = false): void {
    const folders = new Set(files.map((file) => dirname(resolve(file))).filter(isFolder));
    for (const folder of folders) {
      this.add(folder);
      const names = withSubfolders ? readdirSync(folder).filter(mayHoldSource) : [];
      for (const path of names.map((name) => join(folder, name)).filter(isFolder)) this.add(path);
    }
  }

  private add(folder: string) {
    // A folder that was deleted and made again needs a new watcher.
    const old = this.watchers.get(folder);
    try {
      const watcher = watch(folder, (_event, name) => name && this.notice(folder, name));
      this.watchers.set(
        folder,
        watcher.on('error', () => watcher.close()),
      );
      old?.close();
    } catch (error) {
      console.error(`Saves in ${folder} will not be noticed: ${(error as Error).message}`);
    }
  }

  private notice(folder: string, name: string) {
    if (!mayHoldSource(name) || !(SOURCE.test(name) || isFolder(join(folder, name)))) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onSave, SETTLE_MS);
  }
}
