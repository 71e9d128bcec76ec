import type { ContentFormat } from '../content/format';
import { formats } from '../content/formats';
import { isBadOption } from '../engines/core/engine';
import { kinds, type KindName } from '../engines/registry';
import type { Change } from '../store/store';
import type { Game } from '../wire/games';
import type { Fault } from '../wire/problem';
import type { Replay } from '../wire/replays';
import type { Caller } from './caller';
import { accepted } from './content';
import { addition, chosenContentId, deal } from './dealing';
import type { Ledger } from './ledger';
import { hold, type Held } from './library';
import type { GameLog } from './log';
import { playMoves } from './playing';
import { isSeedSecret } from './present';
import { faultIn, Problem } from './problem';
import type { Tables } from './tables';
import { checkRules } from './timeline';

const FORMAT = 1;

/** The faults that these options would have in a request for a new game. */
export type OptionsCheck = (kind: KindName, options: unknown) => Fault[];

export class ReplayService {
  constructor(
    private readonly ledger: Ledger,
    private readonly tables: Tables,
    private readonly log: GameLog,
    private readonly checkOptions: OptionsCheck,
  ) {}

  async export(caller: Caller, id: string): Promise<Replay> {
    const { game, content } = await this.tables.open(caller, id);
    if (isSeedSecret(game)) {
      throw new Problem(
        'seed-secret',
        "A replay would give away this game's secret seed; finish, quit or fork the game first.",
      );
    }
    const { kind, rulesVersion, playerName, seed, maxTurns } = game.header;
    const turns = await this.log.turns(game, 1, game.progress.turn);
    return {
      format: FORMAT,
      kind,
      rulesVersion,
      playerName,
      seed,
      maxTurns,
      options: game.setup.options as Replay['options'],
      content: (content?.content ?? {}) as Replay['content'],
      moves: turns.map(({ move }) => move),
    };
  }

  import(caller: Caller, replay: Replay): Promise<Game> {
    return this.ledger.create(caller, async () => {
      const { kind, playerName, seed, maxTurns, options, moves } = replay;
      const content = this.check(replay);
      const table = deal(caller, this.tables.engineFor(kind, content), {
        kind,
        playerName: playerName.trim(),
        seed,
        maxTurns,
        origin: 'import',
        aids: ['imported'],
        options,
        content,
      });
      if (isBadOption(table)) throw invalidReplay(`options.${table.option}`, table.detail);

      const { game, match } = table;
      checkAllUsed(options, game.setup.options as object);
      const { progress, turns, refusal } = await playMoves(
        match,
        game.progress,
        moves,
        game.updatedAt,
      );
      if (refusal) {
        const detail = `The move at index ${turns.length} is refused (${refusal.code}): ${refusal.detail}`;
        throw invalidReplay(`moves[${turns.length}]`, detail);
      }
      const first: Change[] = content ? [{ type: 'addContent', ...content }] : [];
      return addition({ ...table, game: { ...game, progress } }, turns, ...first);
    });
  }

  /** Gives the replay's content, once all but its moves is found sound. */
  private check(replay: Replay): Held | undefined {
    if (replay.format !== FORMAT) {
      const detail = `This server reads replays of format ${FORMAT}, not ${replay.format}.`;
      throw invalidReplay('format', detail);
    }
    checkRules(replay);
    const errors = this.checkOptions(replay.kind, replay.options);
    if (errors[0]) throw new Problem('invalid-replay', errors[0].message, { errors });

    const source = kinds[replay.kind].content;
    if (!source) return undefined;
    const format: ContentFormat = formats[source.format];
    const content = hold(format, accepted(format, format.check(replay.content)).content);
    if ((chosenContentId(replay) ?? content.id) === content.id) return content;
    throw invalidReplay(
      `options.${source.option ?? ''}`,
      `The replay's ${format.noun} is not the one that its options name; ` +
        'if you changed it on purpose, leave its id out.',
    );
  }
}

/** An option that refers to something stored, such as a saved diver, means nothing in a replay. */
function checkAllUsed(given: object, used: object) {
  const unused = Object.keys(given).find((option) => !(option in used));
  if (unused === undefined) return;
  const detail = `A replay must stand on its own, so it cannot have ${unused}; leave it out.`;
  throw invalidReplay(`options.${unused}`, detail);
}

const invalidReplay = (field: string, message: string) => faultIn('invalid-replay', field, message);
