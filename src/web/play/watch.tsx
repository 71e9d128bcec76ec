import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Spectator } from '../state/spectator';
import { Action } from '../ui/action';
import { GameLayout, NoGame } from './game-layout';
import { isForTheGame } from './keyboard';
import { Messages } from './messages';
import { Slider } from './timeline';

const STEPS = new Map([
  [',', -1],
  ['.', 1],
]);

/** `children` go beside the board. */
export function Watch({ watchId, children }: { watchId: string; children?: ComponentChildren }) {
  const [spectator] = useState(() => new Spectator(watchId));
  useEffect(() => spectator.close, [spectator]);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const turns = STEPS.get(event.key);
      if (turns && isForTheGame(event)) spectator.step(turns);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [spectator]);
  const present = spectator.shown.value;
  if (!present) return <NoGame error={spectator.error.value} />;

  const { game, log } = present;
  const pastTurn = spectator.past.turn.value;
  const shown = spectator.past.game.value ?? game;
  const connection = spectator.isLive.value ? 'Watching live' : 'Connecting…';
  const status = game.status === 'playing' ? connection : 'Finished';
  return (
    <GameLayout
      game={shown}
      now={game}
      log={log}
      heading={<span class="badge">{pastTurn === undefined ? status : 'Looking back'}</span>}
      footer={
        <Slider now={game.turn} turn={pastTurn} lookAt={spectator.lookAt}>
          <div class="choices steps">
            <Action class="small" shortcut="," run={shown.turn > 0 && (() => spectator.step(-1))}>
              Earlier
            </Action>
            <Action
              class="small"
              shortcut="."
              run={pastTurn !== undefined && (() => spectator.step(1))}
            >
              Later
            </Action>
            <Action
              class="small"
              run={pastTurn !== undefined && (() => spectator.lookAt(game.turn))}
            >
              {game.status === 'playing' ? 'Back to now' : 'To the end'}
            </Action>
          </div>
        </Slider>
      }
      next={
        game.turn > 0 && (
          <button class="primary" onClick={() => spectator.lookAt(0)}>
            Go to the start
          </button>
        )
      }
      aside={children}
    >
      <Messages events={shown.events} />
    </GameLayout>
  );
}
