import type { NewGame } from '../../contract/games';
import { invalidField, Problem } from '../problem';
import { presetsOf } from './guide';
import type { Kind } from './kind';
import type { Kinds } from './kinds';

const DEFAULT_MAX_TURNS = 20_000;

/** The part of a request that says what is played. Its options are under the name of its kind. */
export type SetupRequest = Pick<NewGame, 'kind' | 'difficulty' | 'maxTurns'>;

export interface CheckedSetup {
  readonly kind: Kind;
  readonly options: object;
  readonly maxTurns: number;
}

export const optionsIn = (request: SetupRequest, kind = request.kind) =>
  Reflect.get(request, kind) as Record<string, unknown> | undefined;

/** Lays what was given over the preset, and checks the result. */
export function checkSetup(kinds: Kinds, request: SetupRequest): CheckedSetup {
  const kind = kinds.newest(request.kind);
  const { name } = kind;
  const stray = kinds.names.find((other) => other !== name && optionsIn(request, other));
  if (stray) {
    throw invalidField(stray, `A ${name} game takes its options under "${name}", not "${stray}".`);
  }

  const presets = presetsOf(kind.definition);
  const preset = presets.find(({ difficulty }) => difficulty === (request.difficulty ?? 'normal'));
  if (!preset) {
    const choices = presets.map(({ difficulty }) => difficulty).join(', ');
    throw invalidField('difficulty', `For ${name}, difficulty must be one of ${choices}.`);
  }

  kind.dropNulls(optionsIn(request));
  const options = { ...preset.options, ...optionsIn(request) };
  const errors = kind.checkOptions(options, name);
  if (errors[0]) throw new Problem('invalid-request', errors[0].message, { errors });
  return { kind, options, maxTurns: request.maxTurns ?? preset.maxTurns ?? DEFAULT_MAX_TURNS };
}
