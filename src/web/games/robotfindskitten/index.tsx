import { api } from '../../api/client';
import { Upload } from '../../setup/upload';
import { resources } from '../../state/resource';
import { Action } from '../../ui/action';
import { Panel } from '../../ui/panel';
import { counted } from '../../ui/words';
import type { GameProps, GameUi, OptionProps } from '../game-ui';
import { compassKeys, Pad } from '../pad';
import { colorOf, Cover, Trophy } from './art';
import { Board, COMPASS } from './board';

const MOVES = new Map([...compassKeys(COMPASS, 'wasd'), ['t', 'teleport']]);

const itemBank = resources(api.itemBank);

const options: GameUi['options'] = {
  mode: { help: 'Rooms has doors, keys and a teleporter. Classic is one open floor.' },
  kittenName: { label: 'Kitten’s name' },
  itemBankId: {
    label: 'Item bank',
    help: 'A text file with one description on each line.',
    Input: BankUpload,
  },
};

export const robotfindskitten: GameUi = {
  title: 'robotfindskitten',
  blurb: 'You are a robot. One of these things is a kitten. The rest are, regrettably, not.',
  victory: 'Kitten found!',
  confetti: '♥',
  moveFor: (key) => MOVES.get(key),
  keyHelp: [
    ['↑ ← ↓ →', 'Move'],
    ['W A S D', 'Move'],
    ['T', 'Teleport'],
  ],
  options,
  Cover,
  Trophy,
  Board,
  Controls,
  Details: Finds,
};

function Controls({ game, play }: GameProps) {
  const mayTeleport = play && game.legalMoves.includes('teleport');
  return (
    <>
      <Pad compass={COMPASS} play={play} />
      <Action class="teleport" shortcut="T" run={mayTeleport && (() => play('teleport'))}>
        Teleport
      </Action>
    </>
  );
}

function Finds({ game: { robotfindskitten: view } }: GameProps) {
  if (!view) return null;
  const glyphs = new Map(view.things.map(({ x, y, glyph }) => [`${x} ${y}`, glyph]));
  return (
    <Panel title="Not kitten" note={`${view.examined.length} of ${view.options.items} examined`}>
      {view.examined.length === 0 && <p class="quiet">Walk up to a thing to learn what it is.</p>}
      <ul class="finds">
        {view.examined.map((item) => (
          <li key={`${item.x} ${item.y}`}>
            <span class="glyph" style={{ color: colorOf(item) }} aria-hidden="true">
              {glyphs.get(`${item.x} ${item.y}`)}
            </span>
            <span>
              {item.description}{' '}
              {item.distance !== undefined && (
                <small>The kitten is {counted(item.distance, 'step')} from it, walls aside.</small>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function BankUpload(props: OptionProps) {
  const bank = itemBank(typeof props.value === 'string' ? props.value : 'default').data;
  const summary = bank && counted(bank.count, 'description');
  return <Upload {...props} upload={api.uploadItemBank} summary={summary} />;
}
