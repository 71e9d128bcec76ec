import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { api } from '../../api/client';
import { Action } from '../../ui/action';
import type { GameProps } from '../game-ui';

const MOST_BUTTONS = 120;

/** Each move's label, for a page that has no API to ask. */
export const KnownLabels = createContext<ReadonlyMap<string, string> | undefined>(undefined);

export function MoveButtons({ moves, game, play }: GameProps & { moves: string[] }) {
  const known = useContext(KnownLabels);
  const [labels, setLabels] = useState(new Map<string, string | undefined>());
  useEffect(() => {
    if (known || !('id' in game) || !play) return;
    let isLatest = true;
    api.legalMoves(game.id).then(
      ({ items }) => isLatest && setLabels(new Map(items.map(({ move, label }) => [move, label]))),
      // Each button then shows its move as it is typed.
      () => undefined,
    );
    return () => void (isLatest = false);
  }, [game]);

  const unlisted = moves.length - MOST_BUTTONS;
  return (
    <div class="move-buttons" role="group" aria-label="Moves">
      {moves.slice(0, MOST_BUTTONS).map((move) => (
        <Action key={move} class="small" run={play && (() => play(move))}>
          {(known ?? labels).get(move) ?? move}
        </Action>
      ))}
      {unlisted > 0 && <span class="quiet">and {unlisted} more, which you can type</span>}
    </div>
  );
}
