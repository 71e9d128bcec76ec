import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Game } from '../api/types';
import { uiOf } from '../games';
import type { KeyHelp } from '../games/game-ui';
import { permissionsOf } from '../state/permissions';
import { resources } from '../state/resource';
import { storage } from '../state/storage';
import { Failure } from '../ui/failure';

const BOARD_KEYS: KeyHelp = [
  ['↑ ← ↓ →', 'Move about the board, once Tab has reached it'],
  ['Enter', 'Choose a square or card'],
  ['Esc', 'Choose again'],
];
const HINT_KEYS: KeyHelp = [
  ['H', 'Ask for a hint'],
  ['P', 'Play the hint'],
];
const UNDO_KEYS: KeyHelp = [['U', 'Undo']];

const rulesOf = resources(api.rules);

export function Help({ game }: { game: Game }) {
  const ui = uiOf(game.kind);
  const { hasHints, noUndo } = permissionsOf(game);
  const [isOpen, setOpen] = useState(false);
  const rules = isOpen ? rulesOf(game.id) : undefined;
  const keyHelp: KeyHelp = [
    ...ui.keyHelp,
    ...(game.gameBoard ? BOARD_KEYS : []),
    ...(hasHints ? HINT_KEYS : []),
    ...(noUndo ? [] : UNDO_KEYS),
    [', .', 'Look back, and forward'],
  ];
  return (
    <details class="panel help" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Rules and keys</summary>
      <p class="rules scrolls" tabIndex={0} role="group" aria-label="Rules">
        {rules?.data?.rulesText}
      </p>
      {rules && <Failure {...rules} />}
      <dl>
        {keyHelp.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <label>
        <input
          type="checkbox"
          defaultChecked={storage.shortcuts.read()}
          onChange={(event) => storage.shortcuts.write(event.currentTarget.checked)}
        />{' '}
        Use these keys
      </label>
    </details>
  );
}
