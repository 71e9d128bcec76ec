import type { ContentFormat } from '../../content/format';
import { formats } from '../../content/formats';
import type { Game } from '../../contract/games';
import type { Replay } from '../../contract/replays';
import { isRefusal } from '../../engines/kit';
import type { Change, StoredGame } from '../../store/store';
import type { Caller } from '../caller';
import type { CommandRunner } from '../commands/runner';
import { accepted } from '../content/content';
import { withId, type StoredContent } from '../content/repository';
import type { Kind } from '../kinds/kind';
import type { Kinds } from '../kinds/kinds';
import type { LongWork } from '../long-work';
import { playerNameOf, type GameLoader, type LoadedGame } from '../play/loader';
import { insertGame, newGame, openingOf, seated } from '../play/new-game';
import { botsBeside } from '../play/opponents';
import { checkPermitted } from '../play/permissions';
import { Run, type Action } from '../play/run';
import { faultIn, Problem } from '../problem';
import type { GameLog } from './history';
import type { Rewinder } from './rewind';
import { checksumOf, matchesChecksum, rulesChanged, trustedChecksumOf } from './rule-changes';
import {
  actionsInReplay,
  checkReplaySeats,
  movesInReplay,
  replayFormatOf,
  seatsInReplay,
} from './seat-replays';

const UNDER_NEW_RULES = 'To play them under the new rules, leave out checksum. ';

export class ReplayService {
  constructor(
    private readonly commands: CommandRunner,
    private readonly loader: GameLoader,
    private readonly log: GameLog,
    private readonly rewinder: Rewinder,
    private readonly kinds: Kinds,
    private readonly longWork: LongWork,
  ) {}

  async export(caller: Caller, id: string): Promise<Replay> {
    return this.replayOf(caller, await this.loader.open(caller, id));
  }

  async replayOf(caller: Caller, loaded: LoadedGame): Promise<Replay> {
    const { game, rules } = loaded;
    checkPermitted(game, 'replay');
    return this.longWork.onTurns(caller, game.snapshot.turn, async () => {
      const replay = await this.write(caller, loaded);
      if (rules.terms.isTrusted) return replay;
      const end = await this.rewinder.rewind(caller, loaded, game.snapshot.turn);
      return { ...replay, checksum: checksumOf(replay, end) };
    });
  }

  async import(caller: Caller, replay: Replay): Promise<Game> {
    const checksum = trustedChecksumOf(replay);
    const kind = this.kindOf(replay);
    const content = contentOf(kind, replay);
    const play = () => this.play(caller, { ...replay, checksum }, kind, content);
    return this.longWork.onTurns(caller, replay.moves.length, play);
  }

  private async write(caller: Caller, { game, rules, content }: LoadedGame): Promise<Replay> {
    const { kind, rulesVersion, seed, maxTurns } = game.header;
    const playerName = game.seating ? playerNameOf(game) : game.header.playerName;
    const turns = await this.turnsOf(caller, game);
    return {
      format: replayFormatOf(rules.definition),
      kind,
      rulesVersion,
      playerName,
      seed,
      maxTurns,
      options: game.setup.options as Replay['options'],
      content: (content?.content ?? {}) as Replay['content'],
      moves: movesInReplay(turns),
      ...(game.seating && seatsInReplay(game, turns)),
    };
  }

  private async turnsOf(caller: Caller, game: StoredGame): Promise<Action[]> {
    const moves: Action[] = [];
    for await (const turns of this.log.pages(game, 1, game.snapshot.turn, caller)) {
      moves.push(
        ...turns.map(({ move, seat, timedOut, isCancelled }) => ({
          move,
          seat,
          timedOut,
          isCancelled,
        })),
      );
    }
    return moves;
  }

  private play(caller: Caller, replay: Replay, kind: Kind, content?: StoredContent) {
    return this.commands.create(caller, async (command) => {
      const { playerName, seed, maxTurns, options, seat, seats, checksum } = replay;
      const changed = () => rulesChanged(kind.definition, UNDER_NEW_RULES);
      const loaded = newGame({
        kind,
        ownerId: caller.player?.id,
        playerName: playerName.trim(),
        seed,
        maxTurns,
        origin: 'import',
        aids: ['imported'],
        options,
        content,
        seats: seats?.length,
      });
      if (isRefusal(loaded) && checksum) throw changed();
      if (isRefusal(loaded)) throw invalidReplay(`options.${loaded.code}`, loaded.detail);

      const { game, rules } = loaded;
      checkAllUsed(options, game.setup.options as object);
      const run = new Run(rules, game.snapshot, caller);
      const actions = actionsInReplay(replay);
      const refusal = await run.takeAll(actions);
      const { snapshot, turns } = run;
      if (checksum && (refusal || !matchesChecksum({ rules, snapshot }, checksum))) throw changed();
      if (refusal && actions[turns.length]?.timedOut) {
        throw invalidReplay(
          'timedOut',
          'The game is over for a seat before it can run out of time.',
        );
      }
      if (refusal) {
        const index = movesInReplay(turns).length;
        const detail = `The move at index ${index} is refused (${refusal.code}): ${refusal.detail}`;
        throw invalidReplay(`moves[${index}]`, detail);
      }
      const first: Change[] = content ? [{ type: 'addContent', ...content }] : [];
      const played = { ...loaded, game: { ...game, snapshot } };
      if (!seat || !seats) return insertGame(played, command, turns, ...first);
      const seating = { seats: botsBeside(game.header, seat, seats, turns) };
      return insertGame(
        seated(played, seat, seating),
        command,
        [openingOf(loaded), ...turns],
        ...first,
      );
    });
  }

  /** The rules that the replay was played under, once its format and options are found sound. */
  private kindOf(replay: Replay): Kind {
    const kind = this.kinds.find(replay);
    const format = replayFormatOf((kind ?? this.kinds.newest(replay.kind)).definition);
    if (replay.format !== format) {
      const detail = `This server reads replays of ${replay.kind} in format ${format}, not ${replay.format}.`;
      throw invalidReplay('format', detail);
    }
    if (!kind) throw versionNotLoaded(replay, this.kinds.versionsOf(replay.kind));
    kind.dropNulls(replay.options);
    const errors = kind.checkStoredOptions(replay.options, 'options');
    if (errors[0]) throw new Problem('invalid-replay', errors[0].message, { errors });
    checkReplaySeats(replay, kind.definition);
    return kind;
  }
}

function versionNotLoaded({ rulesVersion }: Replay, loaded: readonly Kind[]) {
  const versions = loaded.map((kind) => kind.rulesVersion).join(' and ');
  return new Problem(
    'rules-changed',
    `This game was played under version ${rulesVersion} of its rules, and this server has ` +
      `version ${versions}, so its moves cannot be played again here.`,
  );
}

function contentOf(kind: Kind, replay: Replay): StoredContent | undefined {
  const source = kind.builtIn;
  if (!source) return undefined;
  const format: ContentFormat = formats[source.format];
  const content = withId(format, accepted(format, format.check(replay.content)).content);
  if ((kind.contentIdIn(replay.options) ?? content.id) === content.id) return content;
  throw invalidReplay(
    `options.${source.option ?? ''}`,
    `The replay's ${format.noun} is not the one that its options name; ` +
      'if you changed it on purpose, leave its id out.',
  );
}

/** An option that refers to something stored, such as a saved diver, means nothing in a replay. */
function checkAllUsed(given: object, used: object) {
  const unused = Object.keys(given).find((option) => !(option in used));
  if (unused === undefined) return;
  const detail = `A replay must stand on its own, so it cannot have ${unused}; leave it out.`;
  throw invalidReplay(`options.${unused}`, detail);
}

const invalidReplay = (field: string, message: string) => faultIn('invalid-replay', field, message);
