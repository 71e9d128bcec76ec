import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  mkdirSync,
  readFileSync,
  renameSync,
} from 'node:fs';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Replay } from '../../contract/replays';
import type { GameRecord } from './results';

export interface SavedGame extends GameRecord {
  /** Which of its round's games, from 1. */
  readonly game: number;
  readonly seed: string;
  /** Its file, if one was kept. */
  readonly transcript?: string;
}

/** All that two runs must share for their rounds to be counted together. */
type RunSetup = Readonly<Record<string, unknown>> & { readonly seed: string };

/** `--out`: the setup, and a line and a replay for each game that has ended. */
export class OutFolder {
  private readonly setupFile: string;
  private readonly linesFile: string;

  constructor(readonly path: string) {
    this.setupFile = join(path, 'setup.json');
    this.linesFile = join(path, 'rounds.jsonl');
  }

  savedSetup(): RunSetup | undefined {
    if (!existsSync(this.setupFile)) return undefined;
    return parse(readFileSync(this.setupFile, 'utf8'), this.setupFile, 'seed') as RunSetup;
  }

  /** Gives the games that earlier runs finished. */
  open(setup: RunSetup): SavedGame[] {
    const saved = this.savedSetup();
    if (saved) this.checkSame(saved, JSON.parse(JSON.stringify(setup)) as RunSetup);
    else if (existsSync(this.linesFile)) {
      throw new Error(`${this.linesFile} has no setup.json beside it; give --out a new folder.`);
    }
    mkdirSync(join(this.path, 'replays'), { recursive: true });
    if (!saved) writeWhole(this.setupFile, `${JSON.stringify(setup, null, 2)}\n`);
    return existsSync(this.linesFile) ? this.readLines() : [];
  }

  /** Keeps a line for each thing that `play` writes, in place of those of any earlier try. */
  async transcribe<Played>(
    { round, game }: Pick<SavedGame, 'round' | 'game'>,
    play: (write: (line: object) => void) => Promise<Played>,
  ): Promise<Played & { transcript: string }> {
    const transcript = `transcripts/round-${round}-game-${game}.jsonl`;
    mkdirSync(join(this.path, 'transcripts'), { recursive: true });
    const file = openSync(join(this.path, transcript), 'w');
    try {
      const played = await play((line) => writeFileSync(file, `${JSON.stringify(line)}\n`));
      fsyncSync(file);
      return { ...played, transcript };
    } finally {
      closeSync(file);
    }
  }

  /** The line comes last, since it is what marks the game as done. */
  save(game: SavedGame, replay: Replay): void {
    const file = `replays/round-${game.round}-game-${game.game}.json`;
    writeWhole(join(this.path, file), `${JSON.stringify(replay)}\n`);
    const line = `${JSON.stringify({ ...game, replay: file })}\n`;
    writeFileSync(this.linesFile, line, { flag: 'a', flush: true });
  }

  private checkSame(saved: RunSetup, setup: RunSetup) {
    const names = Object.keys({ ...setup, ...saved });
    const name = names.find((one) => !isDeepStrictEqual(saved[one], setup[one]));
    if (name === undefined) return;
    const [was, is] = [saved, setup].map((one) => JSON.stringify(one[name] ?? null));
    throw new Error(
      `${this.path} holds another run, with ${name} ${was ?? ''}, not ${is ?? ''}; ` +
        'repeat its settings, or give --out a new folder.',
    );
  }

  private readLines(): SavedGame[] {
    const bytes = readFileSync(this.linesFile);
    // A crash can cut the last line short. Its game is played again.
    const end = bytes.lastIndexOf('\n') + 1;
    const lines = bytes.toString('utf8', 0, end).split('\n');
    const games = lines.flatMap((line, index) =>
      line.trim() ? (parse(line, `${this.linesFile}:${index + 1}`, 'players') as SavedGame) : [],
    );
    truncateSync(this.linesFile, end);
    return games;
  }
}

function writeWhole(file: string, text: string) {
  writeFileSync(`${file}.part`, text, { flush: true });
  renameSync(`${file}.part`, file);
}

function parse(text: string, place: string, field: string): unknown {
  try {
    const value = JSON.parse(text.trim()) as object;
    if (field in value) return value;
  } catch {
    // The error below says where, which JSON's own does not.
  }
  throw new Error(
    `${place} is not as parlor eval wrote it; remove it, or give --out a new folder.`,
  );
}
