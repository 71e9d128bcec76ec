import type { Fighter, GameEvent, PokemonView } from '../../api/types';
import { Portrait } from './art';
import { Health, TypeBadges } from './badges';

export function Battle({
  view: { battle, party },
  events,
}: {
  view: PokemonView;
  events: GameEvent[];
}) {
  const own = party.find(({ slot }) => slot === battle?.activeSlot);
  const blowBy = (side: GameEvent['by']) => events.find(({ by }) => by === side);
  return (
    <section class="battle" aria-label="Battle">
      {battle && <Corner fighter={battle.wild} blow={blowBy('trainer')} isWild />}
      {own ? (
        <Corner fighter={own} blow={blowBy('wild')} />
      ) : (
        <p class="card vacant">Who will you send out? Choose from your party.</p>
      )}
    </section>
  );
}

interface CornerProps {
  fighter: Fighter;
  /** The attack that it has just taken. */
  blow?: GameEvent;
  isWild?: boolean;
}

const Corner = ({ fighter, blow, isWild }: CornerProps) => (
  <div class={isWild ? 'corner' : 'corner own'}>
    <div class="card">
      <p>
        <strong>
          {isWild && 'Wild '}
          {fighter.species}
        </strong>{' '}
        <small>Lv {fighter.level}</small>
      </p>
      <TypeBadges types={fighter.types} />
      <Health of={fighter} />
    </div>
    <div key={blow?.turn} class={blow ? 'fighter struck' : 'fighter'}>
      <Portrait of={fighter} />
      {blow && (
        <span class="damage" aria-hidden="true">
          −{blow.damage}
        </span>
      )}
    </div>
  </div>
);
