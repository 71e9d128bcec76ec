import type { ComponentChildren } from 'preact';
import type { Fighter, GameEvent, Stats } from '../../api/types';
import { Conditions, Health, StatLine, TypeBadges } from './badges';
import { cuesFor, labelled } from './cues';
import { Portrait } from './sprite';

export interface ArenaSide {
  /** The Pokémon that is out. */
  fighter?: Fighter & { stats?: Stats };
  /** Goes before its species, such as "Wild". */
  owner?: string;
  /** Shown under it, or in its place while none is out. */
  note?: ComponentChildren;
  /** Whether an event is this side's: its `by`, or its `seat`. */
  owns: (event: GameEvent) => boolean;
}

/** Two Pokémon face to face, with the latest events played out on them. */
export function Arena({
  far,
  near,
  events,
}: {
  far: ArenaSide;
  near: ArenaSide;
  events: GameEvent[];
}) {
  return (
    <section class="battle" aria-label="Battle">
      <Side {...far} events={events} class="side" />
      <Side {...near} events={events} class="side near" />
    </section>
  );
}

function Side(props: ArenaSide & { events: GameEvent[]; class: string }) {
  const { fighter, owner, note, owns, events } = props;
  if (!fighter) return <p class={`${props.class} card vacant`}>{note}</p>;

  const cues = cuesFor(events, owns);
  const animation = cues.flatMap(({ motion, delay }) =>
    motion ? `${motion} 350ms ${delay}ms` : [],
  );
  const hpDelay = cues.find(({ changesHp }) => changesHp)?.delay ?? 0;
  return (
    <div class={props.class} style={{ '--hp-delay': `${hpDelay}ms` }}>
      <div class="card">
        <p>
          <strong>
            {owner && <bdi>{owner}</bdi>} {fighter.species}
          </strong>{' '}
          <small>Lv {fighter.level}</small>
        </p>
        <div class="badges">
          <TypeBadges types={fighter.types} />
          <Conditions of={fighter} />
        </div>
        <Health key={fighter.species} of={fighter} />
        {fighter.stats && <StatLine stats={fighter.stats} />}
        {note && <small>{note}</small>}
      </div>
      <div key={events.at(-1)?.turn} class={fighter.hp === 0 ? 'fighter fainted' : 'fighter'}>
        <div style={{ animation: animation.join() }}>
          <Portrait of={fighter} />
        </div>
        <div class="cues" aria-hidden="true">
          {labelled(cues).map(({ label, tone, delay }) => (
            <span class={tone} style={{ animationDelay: `${delay}ms` }}>
              {label}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
