import type { BookMaterial, Stack, WatchedGame } from '../../api/types';
import { isCompact } from '../../state/screen';
import { Action } from '../../ui/action';
import { Failure } from '../../ui/failure';
import { Panel } from '../../ui/panel';
import type { GameProps } from '../game-ui';
import { BiomeFinds } from './biomes';
import { recipeBook } from './books';

const recipeOf = ({ ingredients }: BookMaterial) => ingredients.join(' + ');
const mergeFor = (material: BookMaterial) => `merge ${recipeOf(material)}`;
const byName = (materials: BookMaterial[]) => new Map(materials.map((each) => [each.name, each]));
const amounts = (stacks: Pick<Stack, 'name' | 'quantity'>[]) =>
  stacks.map(({ name, quantity }) => `${quantity}\u00a0${name}`).join(', ');

export const mergesIn = ({ legalMoves }: WatchedGame) =>
  legalMoves.filter((move) => move.startsWith('merge '));

const bookOf = ({ subnautica: view }: WatchedGame) =>
  recipeBook(view?.options.recipeBookId ?? 'default');

export function Crafting(props: GameProps) {
  const { data } = bookOf(props.game);
  return (
    <>
      {!isCompact.value && <Merges {...props} />}
      <BiomeFinds {...props} />
      {data && <Equipment materials={data.materials} {...props} />}
    </>
  );
}

export function Merges({ game, play }: GameProps) {
  const { data, ...failure } = bookOf(game);
  const products = new Map(data?.materials.map((material) => [mergeFor(material), material]));
  const ready = mergesIn(game).flatMap((move) => products.get(move) ?? []);
  return (
    <Panel title="Ready to merge" note={ready.length > 1 ? `${ready.length} ways` : undefined}>
      <Failure {...failure} />
      {data && ready.length === 0 && (
        <p class="quiet">Nothing fits together yet. {nearestPiece(data.materials, game)}</p>
      )}
      <ul class="tiles merges">
        {ready.map((material, index) => (
          <li key={material.name}>
            <Action
              class={material.type}
              shortcut={`${index + 1}`}
              run={play && (() => play(mergeFor(material)))}
            >
              <Heading material={material} />
              <small>{recipeOf(material)}</small>
            </Action>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** What to look for, to build the piece that takes the fewest finds. */
function nearestPiece(materials: BookMaterial[], { subnautica: view }: WatchedGame): string {
  const book = byName(materials);
  const [nearest] = materials
    .filter(({ type }) => type === 'unique')
    .map((piece) => {
      const { toFind } = stillNeeded(piece, book, view?.inventory ?? []);
      return { piece, toFind, count: toFind.reduce((sum, { quantity }) => sum + quantity, 0) };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.count - b.count);
  return nearest ? `${nearest.piece.name} needs ${amounts(nearest.toFind)}.` : '';
}

function Equipment({ materials, game, play }: GameProps & { materials: BookMaterial[] }) {
  const inventory = game.subnautica?.inventory ?? [];
  const book = byName(materials);
  const held = new Set(inventory.map(({ name }) => name));
  const pieces = materials.filter(({ type }) => type === 'unique');
  const built = pieces.filter(({ name }) => held.has(name));
  return (
    <Panel title="Equipment" note={`${built.length} of ${pieces.length} built`}>
      <ul class="tiles equipment">
        {pieces.map((piece) => {
          const { toFind, nextMerge } = stillNeeded(piece, book, inventory);
          const progress = toFind.length > 0 ? `Find ${amounts(toFind)}` : 'All found';
          const state = toFind.length > 0 ? 'wanting' : 'within-reach';
          return (
            <li key={piece.name} class={held.has(piece.name) ? 'built' : state}>
              <Heading material={piece} />
              <small>{recipeOf(piece)}</small>
              <p>{held.has(piece.name) ? '✓ Built' : progress}</p>
              {nextMerge && <NextMerge material={nextMerge} game={game} play={play} />}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

function NextMerge({ material, game, play }: GameProps & { material: BookMaterial }) {
  const move = mergeFor(material);
  const text = `Next: ${recipeOf(material)} → ${material.name}`;
  if (!play || !game.legalMoves.includes(move)) return <small class="next-merge">{text}</small>;
  return (
    <Action class="next-merge" run={() => play(move)}>
      {text}
    </Action>
  );
}

const Heading = ({ material: { name, boost } }: { material: BookMaterial }) => (
  <span class="piece">
    <strong>{name}</strong> {boost > 0 && <span class="boost">+{boost} m</span>}
  </span>
);

/**
 * What stands between the diver and one of `goal`, counting all that is already held: the raw
 * materials to find, and the merge to do next. That is one that can be done now, if any can.
 */
function stillNeeded(goal: BookMaterial, book: Map<string, BookMaterial>, inventory: Stack[]) {
  const held = new Map(inventory.map(({ name, quantity }) => [name, quantity]));
  const wanted = new Map([[goal.name, 1]]);
  const toFind: { name: string; quantity: number }[] = [];
  const toMerge: BookMaterial[] = [];
  for (const material of partsOf(goal, book).toReversed()) {
    const { name, type, ingredients } = material;
    // A unique is never used up, so one serves every recipe.
    const demand = Math.min(wanted.get(name) ?? 0, type === 'unique' ? 1 : Infinity);
    const quantity = demand - (held.get(name) ?? 0);
    if (quantity <= 0) continue;
    if (type === 'raw') toFind.unshift({ name, quantity });
    else toMerge.unshift(material);
    for (const part of ingredients) wanted.set(part, (wanted.get(part) ?? 0) + quantity);
  }

  const isInHand = ({ ingredients: [first = '', second = ''] }: BookMaterial) => {
    const each = first === second && book.get(first)?.type !== 'unique' ? 2 : 1;
    return [first, second].every((name) => (held.get(name) ?? 0) >= each);
  };
  return { toFind, nextMerge: toMerge.find(isInHand) ?? toMerge[0] };
}

/** The goal and all that goes into it, each after its own ingredients. */
function partsOf(goal: BookMaterial, book: Map<string, BookMaterial>): BookMaterial[] {
  const parts = new Set<BookMaterial>();
  const visit = (material: BookMaterial | undefined) => {
    if (!material || parts.has(material)) return;
    for (const name of material.ingredients) visit(book.get(name));
    parts.add(material);
  };
  visit(goal);
  return [...parts];
}
