import { readBuiltInContent } from '../../content/built-in';
import { isRefusal } from '../../engines/kit';
import { defaultNameOf } from '../../engines/kit/definition';
import { timeHooksOf } from '../../services/kinds/hook-timeout';
import { Kinds } from '../../services/kinds/kinds';
import { checkSetup, type CheckedSetup } from '../../services/kinds/setup';
import type { LoadedGame } from '../../services/play/loader';
import { newGame } from '../../services/play/new-game';
import { parseOptions } from '../flags';
import { loadGames } from '../load-games';
import type { EvalSettings } from './settings';

/** Plain data, from which another thread can load the same setup. */
export type SetupSource = { readonly kind: string } & Pick<
  EvalSettings,
  'difficulty' | 'option' | 'maxTurns' | 'game' | 'contentDir' | 'hookTimeout'
>;

/** What every round has in common. */
export interface Setup extends CheckedSetup {
  readonly source: SetupSource;
  readonly kinds: Kinds;
}

export const loadKinds = async ({ game, contentDir, hookTimeout }: Omit<SetupSource, 'kind'>) =>
  new Kinds(timeHooksOf(await loadGames(game), hookTimeout), readBuiltInContent(contentDir));

export async function loadSetup(source: SetupSource): Promise<Setup> {
  const { difficulty, maxTurns, option = {} } = source;
  const kinds = await loadKinds(source);
  const { name, definition } = kinds.newest(source.kind.toLowerCase());
  const options = parseOptions(option, definition.options);
  return {
    ...checkSetup(kinds, { kind: name, difficulty, maxTurns, [name]: options }),
    source,
    kinds,
  };
}

export function startGame({ kind, options, maxTurns }: CheckedSetup, seed: string, seats?: number) {
  const loaded = newGame({
    kind,
    options,
    maxTurns,
    seed,
    seats,
    content: kind.builtIn?.content,
    playerName: defaultNameOf(kind.definition),
    origin: 'new',
    aids: [],
  });
  if (isRefusal(loaded)) throw new Error(loaded.detail);
  return loaded;
}

/** An upload or a saved diver lives in a server's database, and there is none here. */
export function checkNothingStored({ kind, options }: Setup, { game }: LoadedGame): void {
  if (!kind.builtIn) return;
  const { option, content } = kind.builtIn;
  const isUpload = !['default', content.id, undefined].includes(kind.contentIdIn(options));
  const used = game.setup.options as object;
  const stored = isUpload ? option : Object.keys(options).find((name) => !(name in used));
  if (stored === undefined) return;
  const advice = isUpload ? 'give the files with --content-dir' : 'leave it out';
  throw new Error(`${stored} names something that a server stores; ${advice}.`);
}
