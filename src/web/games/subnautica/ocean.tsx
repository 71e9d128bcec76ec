import { isCompact } from '../../state/screen';
import type { GameProps } from '../game-ui';
import { Diver, Seabed } from './art';
import { Merges } from './crafting';

const MARKS = [0, 0.25, 0.5, 0.75, 1];

export function Ocean(props: GameProps) {
  const { subnautica: view, events } = props.game;
  if (!view) return null;
  const { depth, inventory } = view;
  const { goalDepth } = view.options;
  const latest = events.find(({ material }) => material)?.material;
  const held = inventory.filter(({ type }) => type !== 'unique');
  return (
    <div class="ocean" style={{ '--depth': Math.min(1, depth / goalDepth) }}>
      <Seabed />
      <div
        class="gauge"
        role="meter"
        aria-label="Depth"
        aria-valuemin={0}
        aria-valuemax={goalDepth}
        aria-valuenow={Math.min(depth, goalDepth)}
        aria-valuetext={`${depth} of ${goalDepth} metres`}
      >
        {MARKS.map((mark) => (
          <span key={mark}>{Math.round(mark * goalDepth)}</span>
        ))}
        <svg viewBox="-40 -26 120 52">
          <Diver />
        </svg>
      </div>
      <section class="inventory" aria-label="Inventory">
        <p class="depth">
          <strong>{depth} m</strong> of {goalDepth}
        </p>
        <h2>Inventory</h2>
        {held.length === 0 && <p>Nothing in hand. Search the seabed for materials.</p>}
        <ul class="scrolls" tabIndex={0} aria-label="Materials held">
          {held.map(({ name, type, quantity }) => (
            <li key={name} class={type} aria-current={name === latest}>
              {name} <b>{quantity}</b>
            </li>
          ))}
        </ul>
      </section>
      {isCompact.value && <Merges {...props} />}
    </div>
  );
}
