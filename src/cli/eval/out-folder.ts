import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readSpec } from '../../api/spec';
import { at } from '../../common/lists';
import type { Replay } from '../../contract/replays';
import { sha256 } from '../../services/ids';
import { namesOf } from './bots/labels';
import type { GameRecord } from './results';
import type { EvalSettings } from './settings';

export interface SavedGame extends GameRecord {
  /** Which of its round's games, from 1. */
  readonly game: number;
  /** A challenge keeps its seeds secret, so its games have their id instead. */
  readonly seed?: string;
  readonly gameId?: string;
  /** Its file, if one was kept. */
  readonly transcript?: string;
}

type Fields = Readonly<Record<string, unknown>>;

/** All that two runs must share for their rounds to be counted together. */
interface RunSetup extends Fields {
  readonly seed: string;
  readonly bots: readonly string[];
  /** What each of `bots` runs, in the same order. */
  readonly botSources: readonly Fields[];
}

/** `--out`: the setup, and a line and a replay for each game that has ended. */
export class OutFolder {
  private readonly setupFile: string;
  private readonly linesFile: string;

  constructor(
    readonly path: string,
    private readonly settings: EvalSettings,
  ) {
    this.setupFile = join(path, 'setup.json');
    this.linesFile = join(path, 'rounds.jsonl');
  }

  savedSetup(): RunSetup | undefined {
    if (!existsSync(this.setupFile)) return undefined;
    return parse(readFileSync(this.setupFile, 'utf8'), this.setupFile, 'seed') as RunSetup;
  }

  /** Gives the names of all the folder's bots, and the games that earlier runs finished. */
  open(terms: Fields & { seed: string }, { canAddBots = false } = {}) {
    const saved = this.savedSetup();
    let setup = setupOf(terms, this.settings);
    if (saved) {
      if (canAddBots && saved.parlorVersion === setup.parlorVersion) {
        setup = this.withEarlierBots(saved, setup);
        this.checkSame({ ...saved, bots: setup.bots, botSources: setup.botSources }, setup);
      } else this.checkSame(saved, setup);
    } else if (existsSync(this.linesFile)) {
      throw new Error(`${this.linesFile} has no setup.json beside it; give --out a new folder.`);
    }
    const games = existsSync(this.linesFile) ? this.readLines() : [];
    mkdirSync(this.path, { recursive: true });
    writeWhole(this.setupFile, `${JSON.stringify(setup, null, 2)}\n`);
    return { bots: setup.bots, games };
  }

  /** Keeps a line for each thing that `play` writes, after or in place of those of an earlier try. */
  async transcribe<Played>(
    { round, game }: Pick<SavedGame, 'round' | 'game'>,
    mode: 'replace' | 'append',
    play: (write: (line: object) => void) => Promise<Played>,
  ): Promise<Played & { transcript: string }> {
    const transcript = `transcripts/round-${round}-game-${game}.jsonl`;
    const path = join(this.path, transcript);
    mkdirSync(join(this.path, 'transcripts'), { recursive: true });
    if (mode === 'append' && existsSync(path)) dropCutLine(path);
    const file = openSync(path, mode === 'append' ? 'a' : 'w');
    try {
      const played = await play((line) => writeFileSync(file, `${JSON.stringify(line)}\n`));
      fsyncSync(file);
      return { ...played, transcript };
    } finally {
      closeSync(file);
    }
  }

  /** The line comes last, since it is what marks the game as done. */
  save(game: SavedGame, replay?: Replay): void {
    const file = replay && `replays/round-${game.round}-game-${game.game}.json`;
    if (file) {
      mkdirSync(join(this.path, 'replays'), { recursive: true });
      writeWhole(join(this.path, file), `${JSON.stringify(replay)}\n`);
    }
    const line = `${JSON.stringify({ ...game, replay: file })}\n`;
    writeFileSync(this.linesFile, line, { flag: 'a', flush: true });
  }

  /** New bots come last, since a bot's place in the list numbers its games. */
  private withEarlierBots(saved: RunSetup, setup: RunSetup): RunSetup {
    const sources = new Map(saved.bots.map((name, index) => [name, at(saved.botSources, index)]));
    for (const [index, name] of setup.bots.entries()) {
      const source = at(setup.botSources, index);
      if (!isDeepStrictEqual(sources.get(name) ?? source, source)) {
        throw new Error(
          `${this.path} holds another run, with a different bot named ${name}; ` +
            'give this one a new name, as in NAME=BOT, or give --out a new folder.',
        );
      }
      sources.set(name, source);
    }
    return { ...setup, bots: [...sources.keys()], botSources: [...sources.values()] };
  }

  private checkSame(saved: RunSetup, setup: RunSetup) {
    const names = Object.keys({ ...setup, ...saved });
    const name = names.find((one) => !isDeepStrictEqual(saved[one], setup[one]));
    if (name === undefined) return;
    if (name === 'parlorVersion') {
      throw new Error(
        `${this.path} holds a run of another version of Parlor; ` +
          'finish it with that version, or give --out a new folder.',
      );
    }
    const [was, is] = [saved, setup].map((one) => JSON.stringify(one[name] ?? null));
    throw new Error(
      `${this.path} holds another run, with ${name} ${was ?? ''}, not ${is ?? ''}; ` +
        'repeat its settings, or give --out a new folder.',
    );
  }

  private readLines(): SavedGame[] {
    return dropCutLine(this.linesFile)
      .split('\n')
      .flatMap((line, index) =>
        line.trim() ? (parse(line, `${this.linesFile}:${index + 1}`, 'players') as SavedGame) : [],
      );
  }
}

function setupOf(terms: Fields, { bots, botTimeout, transcripts, game }: EvalSettings): RunSetup {
  const setup = {
    parlorVersion: readSpec().info.version,
    ...terms,
    gameHashes: game?.flatMap((source) => hashOfFile(source) ?? []),
    botTimeout,
    transcripts: transcripts ?? false,
    bots: namesOf(bots),
    botSources: bots.map(({ type, source }) => ({
      [type]: source,
      hash: type === 'bot' ? hashOfFile(source) : undefined,
    })),
  };
  return JSON.parse(JSON.stringify(setup)) as RunSetup;
}

const hashOfFile = (path: string) =>
  existsSync(path) && statSync(path).isFile() ? sha256(readFileSync(path, 'utf8')) : undefined;

/** A crash can cut a file's last line short. Gives the text that is left. */
function dropCutLine(file: string): string {
  const bytes = readFileSync(file);
  const end = bytes.lastIndexOf('\n') + 1;
  truncateSync(file, end);
  return bytes.toString('utf8', 0, end);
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
