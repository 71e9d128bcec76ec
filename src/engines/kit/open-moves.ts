import { formatCount, quote } from '../../common/fault';
import { looks } from '../../common/names';
import { moveText, tidy } from '../../common/text';
import { fillDefaults } from '../../json-schema/defaults';
import { isText } from '../../json-schema/formats';
import { normalize } from '../../json-schema/normalize';
import { dropNulls } from '../../json-schema/nulls';
import { closedObject } from '../../json-schema/objects';
import type { Schema } from '../../json-schema/schema';
import { branchesOf, isObject, valuesOf } from '../../json-schema/subschemas';
import { gameValidator } from '../../json-schema/validator';
import type { Arguments, ChosenMove, GameDefinition, Seen } from './definition';
import { callHook, demand, isMove, LONGEST_OPEN_MOVE } from './faults';
import type { Random } from './random';
import { isRefusal, refuse, type Refusal } from './refusal';
import type { OpenMove } from './types';

export const INVALID_ARGUMENTS = 'invalid-arguments';

/** All the moves that a seat has. Only a game with the hook has `openMoves`. */
export interface Offer {
  readonly legalMoves: readonly string[];
  readonly openMoves?: readonly OpenMove[];
}

/** A move as `play` gets it. */
export interface ReadMove {
  readonly move: string;
  readonly args: Arguments;
  /** Only of an open move: how the history spells it, and what its arguments must fit. */
  readonly open?: { readonly text: string; readonly schema: Schema };
}

export const NO_ARGUMENTS: Arguments = Object.freeze({});

const PLAIN_TYPES = ['string', 'integer', 'number', 'boolean', 'null'];
const NAME_AND_REST = /^\s*([^\s{]*)(.*)$/su;
/** A word, or several in double quotes. */
const WORD = /"[^"]*"(?!\S)|\S+/g;

export function openMovesOf(definition: GameDefinition, seen: Seen<unknown>) {
  if (!definition.openMoves) return undefined;
  return callHook(definition, 'openMoves', () =>
    definition.openMoves?.(seen).map(({ move, label = move, args }): OpenMove => {
      demand(isMove(move) && /^[^\s{]+$/.test(move), 'an open move must be named by one word');
      demand(typeof label === 'string', `the label of ${move} must be a text`);
      demand(isObject(args), `${move} needs a JSON Schema as its args`);
      demand(!('safeParse' in args), `for the args of ${move}, give z.toJSONSchema(schema)`);
      return { move, label, args: { ...normalize(args) } };
    }),
  );
}

/** The arguments in order, where all are plain values and so can be written as words. */
export function plainArgumentsOf(open: OpenMove): [name: string, schema: Schema][] | undefined {
  const fields = Object.entries(closedObject(open.args).properties ?? {});
  const isPlain = (branch: Schema) =>
    valuesOf(branch)?.every((value) => Object(value) !== value) ??
    PLAIN_TYPES.includes(String(branch.type));
  return fields.every(([, field]) => branchesOf(field).every(isPlain)) ? fields : undefined;
}

/**
 * Finds a text among the moves on offer, without checking its arguments. Anything else is refused,
 * or `play` could get the name of an open move, out of turn, with no arguments.
 */
export function readMove(text: string, { legalMoves, openMoves = [] }: Offer): ReadMove | Refusal {
  const listed = spellingOf(tidy(text), legalMoves);
  if (listed !== undefined) return { move: listed, args: NO_ARGUMENTS };

  const [, name = '', rest = ''] = NAME_AND_REST.exec(text) ?? [];
  const names = openMoves.map(({ move }) => move);
  const spelling = spellingOf(name, names);
  const open = openMoves.find(({ move }) => move === spelling);
  if (!open) {
    const choices = [...names, ...(legalMoves.length > 0 ? ['one of the legal moves'] : [])];
    const advice = `try ${choices.join(' or ')}`;
    return refuse('unknown-move', `${quote(text)} is not a move that you have now; ${advice}.`);
  }

  const given = parseArguments(rest.trim(), open);
  if (typeof given === 'string') return refuse(INVALID_ARGUMENTS, given);
  const schema = closedObject(open.args);
  dropNulls(given, schema);
  const json = JSON.stringify(inOrderOf(schema, fillDefaults(schema, given) as Arguments));
  // Parsed again, so that `play` gets just what a replay will give it.
  const args = JSON.parse(json) as Arguments;
  return { move: open.move, args, open: { text: moveText({ move: open.move, args }), schema } };
}

export function checkArguments({ args, open }: ReadMove): Refusal | undefined {
  if (!open) return undefined;
  const errors = gameValidator.checkFor(open.schema)(args, 'args');
  const unprintable = Object.keys(args).find((name) => !isPrintable(args[name]));
  if (errors.length === 0 && unprintable !== undefined) {
    const field = `args.${unprintable}`;
    errors.push({ field, message: `${field} must have no control characters or line breaks.` });
  }
  if (errors.length === 0 && !isMove(open.text, LONGEST_OPEN_MOVE)) {
    const most = `${formatCount(LONGEST_OPEN_MOVE)} characters`;
    errors.push({ field: 'args', message: `A move may have ${most}, with its args as JSON.` });
  }
  return errors[0] && { ...refuse(INVALID_ARGUMENTS, errors[0].message), errors };
}

/** With a line break, a player could forge lines in the text that the others are shown. */
const isPrintable = (value: unknown): boolean =>
  typeof value === 'string'
    ? isText(value)
    : Object.entries(Object(value) as object).every((entry) => entry.every(isPrintable));

/** What a hook has chosen, as the history would spell it. */
export function spell(chosen: ChosenMove, offer: Offer): string {
  const text = moveText(chosen);
  const read = readMove(text, offer);
  return isRefusal(read) ? text : (read.open?.text ?? read.move);
}

/** Gives any of a seat's moves, where each open one has the chance of one that is listed. */
export function randomMove(
  definition: GameDefinition,
  seen: Seen<unknown>,
  offer: Offer,
  random: Random,
): string {
  const { legalMoves, openMoves = [] } = offer;
  const count = legalMoves.length + openMoves.length;
  callHook(definition, 'legalMoves', () => demand(count > 0, 'an active seat has no move'));
  return legalMoves[random.between(0, count - 1)] ?? sampleMove(definition, seen, offer, random);
}

export function sampleMove(
  definition: GameDefinition,
  seen: Seen<unknown>,
  offer: Offer,
  random: Random,
): string {
  return callHook(definition, 'sampleMove', () => {
    const chosen = definition.sampleMove?.({ ...seen, random });
    demand(isChosenMove(chosen), 'it must give { move, args }');
    return spell(chosen, offer);
  });
}

export const isChosenMove = (given: unknown): given is ChosenMove =>
  typeof given === 'string' || (isObject(given) && typeof given.move === 'string');

/** Letter case and invisible characters matter only where they tell two apart. */
const spellingOf = (text: string, spellings: readonly string[]) =>
  spellings.includes(text) ? text : spellings.find((one) => looks(one) === looks(text));

function inOrderOf({ properties = {} }: Schema, args: Arguments): Arguments {
  const first = Object.keys(properties).filter((name) => Object.hasOwn(args, name));
  return { ...Object.fromEntries(first.map((name) => [name, args[name]])), ...args };
}

/** Gives the arguments, or a sentence on why they cannot be read. */
function parseArguments(text: string, open: OpenMove): Arguments | string {
  if (text === '') return {};
  if (text.startsWith('{')) {
    const advice = 'write one whole object, with double quotes around names and texts';
    return (
      (parseJson(text) as Arguments | undefined) ??
      `The args of ${open.move} are not JSON; ${advice}.`
    );
  }
  const fields = plainArgumentsOf(open);
  if (!fields) return `The args of ${open.move} must be written as a JSON object.`;

  const matches = [...text.matchAll(WORD)];
  const words = matches.map(([word]) => word.replace(/^"([^"]*)"$/, '$1'));
  const last = fields.length - 1;
  if (words.length > fields.length) {
    if (!takesText(fields[last]?.[1] ?? {})) {
      const wanted = fields.map(([name]) => name).join(' and ') || 'no arguments';
      return `${open.move} takes ${wanted}; put double quotes around a text that has spaces.`;
    }
    words[last] = text.slice(matches[last]?.index);
  }
  const given = fields.slice(0, words.length);
  return Object.fromEntries(
    given.map(([name, field], at) => [name, valueOf(words[at] ?? '', field)]),
  );
}

const choicesIn = (field: Schema) => branchesOf(field).flatMap((branch) => valuesOf(branch) ?? []);

const takesText = (field: Schema) =>
  branchesOf(field).some(({ type }) => type === 'string') ||
  choicesIn(field).some((choice) => typeof choice === 'string');

/** A word that fits no type stays a text, for the schema to refuse by name. */
function valueOf(word: string, field: Schema): unknown {
  const choices = choicesIn(field);
  const spellings = choices.map(String);
  const spelling = spellingOf(word, spellings);
  if (spelling !== undefined) return choices[spellings.indexOf(spelling)];
  return takesText(field) ? word : (parseJson(word.toLowerCase()) ?? word);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
