import { api } from '../../api/client';
import { resource } from '../../state/resource';
import { Failure } from '../../ui/failure';
import { battleMoveFor, MOVE_KEY_HELP } from '../battle/move-buttons';
import { Portrait } from '../battle/sprite';
import type { GameUi, OptionProps } from '../game-ui';
import { compassKeys } from '../pad';
import { Cover, Trophy } from './art';
import { Board, Details } from './board';
import { Controls } from './controls';
import { isRunningFinal } from './wild';
import { COMPASS } from './world-map';

const MOVES = new Map([
  ...compassKeys(COMPASS, 'nwse'),
  ['a', 'attack'],
  ['b', 'throw'],
  ['r', 'run'],
]);

const RUNNING_AWAY = {
  title: 'Run away, and give up the win?',
  text: 'This Pokémon will be gone for good, and winning takes every one of them.',
  action: 'Run away',
};

const species = resource(async () => (await api.species()).items);

const options: GameUi['options'] = {
  battles: {
    help: 'Simple battles have one attack. Full ones have moves, balls, potions and levels.',
  },
  sight: {
    help: 'All names every wild Pokémon on the map. Met names only those that you have met.',
  },
  starter: { help: 'The first Pokémon of your party.', Input: StarterPicker },
};

export const pokemon: GameUi = {
  title: 'Pokémon',
  blurb: 'Eighteen wild ones to catch, and one starter to do it with. Pick your fights with care.',
  victory: 'Every one captured!',
  confetti: '★',
  moveFor: (key, game) => MOVES.get(key) ?? battleMoveFor(key, game.pokemon?.battle?.moves),
  numberedMoves: ({ pokemon: view }) => view?.party.map(({ slot }) => `choose ${slot}`) ?? [],
  warningFor(move, { pokemon: view }) {
    const isWinAtStake = view?.battle && view.ranFrom === 0 && isRunningFinal(view);
    return move === 'run' && isWinAtStake ? RUNNING_AWAY : undefined;
  },
  keyHelp: [
    ['↑ ← ↓ →', 'Walk'],
    ['N W S E', 'Walk by the compass'],
    ['1 2 …', 'Send out that Pokémon'],
    ['A', 'Attack, in simple battles'],
    ...MOVE_KEY_HELP,
    ['B', 'Throw a ball, in full battles'],
    ['R', 'Run away'],
  ],
  options,
  Cover,
  Trophy,
  Board,
  Controls,
  Details,
};

function StarterPicker({ control, value, onChange }: OptionProps) {
  const { data = [], ...failure } = species();
  const chosen = data.find(({ name }) => name === value);
  return (
    <>
      <div class="choices">
        {chosen && <Portrait of={chosen} />}
        <select
          {...control}
          value={chosen?.name ?? ''}
          onChange={(event) => onChange(event.currentTarget.value || undefined)}
        >
          <option value="">Surprise me</option>
          {data.map(({ name, types }) => (
            <option key={name} value={name}>
              {name} ({types.join(', ')})
            </option>
          ))}
        </select>
      </div>
      <Failure {...failure} />
    </>
  );
}
