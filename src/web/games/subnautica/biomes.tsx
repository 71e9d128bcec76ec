import type { WatchedGame } from '../../api/types';
import { Action } from '../../ui/action';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/panel';
import type { GameProps } from '../game-ui';

const BIOME_KEYS = ['a', 's', 'd', 'f', 'g'];

export function searchFor(key: string, { subnautica: view }: WatchedGame): string | undefined {
  if (!view?.biomes) return key === 's' ? 'search' : undefined;
  const biome = view.biomes[BIOME_KEYS.indexOf(key)];
  return biome && `search ${biome.name}`;
}

export function SearchButtons({ game, play }: GameProps) {
  const biomes = game.subnautica?.biomes;
  if (!biomes) {
    return (
      <Action class="primary search" shortcut="S" run={play && (() => play('search'))}>
        <Icon name="search" /> Search
      </Action>
    );
  }
  return (
    <div class="biomes" role="group" aria-label="Search">
      {biomes.map(({ name, open, opensAt, found, materialCount }, index) => (
        <Action
          key={name}
          shortcut={BIOME_KEYS[index]?.toUpperCase()}
          run={open && play && (() => play(`search ${name}`))}
        >
          {name}{' '}
          <small>{open ? `${found.length} of ${materialCount} known` : `at ${opensAt} m`}</small>
          <small class="found">{found.join(', ')}</small>
        </Action>
      ))}
    </div>
  );
}

/** What the diver has learnt of where things are. */
export function BiomeFinds({ game }: GameProps) {
  const biomes = game.subnautica?.biomes;
  if (!biomes) return null;
  return (
    <Panel title="Found in each biome">
      <dl class="biome-finds">
        {biomes.map(({ name, open, opensAt, found, materialCount }) => {
          const unknown = materialCount - found.length;
          return (
            <div key={name}>
              <dt>
                {name} {!open && <small>opens at {opensAt} m</small>}
              </dt>
              <dd>
                {found.join(', ')} {unknown > 0 && <small>{unknown} still unknown</small>}
              </dd>
            </div>
          );
        })}
      </dl>
    </Panel>
  );
}
